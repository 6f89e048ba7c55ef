#pragma once

#include "gui/common/canvas.h"
#include "gui/common/controls.h"
#include "gui/common/prose.h"

namespace bitqueens {

/// Words on a box, with buttons in its bottom right corner.
class Card : public Canvas {
public:
    struct Content {
        Prose prose;
        /// From the right, as many as the card has names for.
        std::vector<ButtonAction> buttons;
        QColor fill;
        QPen outline = Qt::NoPen;
        /// The words change too fast for a screen reader, as they do during play.
        bool isFleeting = false;
    };

    Card(Appearance& appearance, const char* name, const QString& accessibleName,
         std::initializer_list<const char*> buttonNames);

    void present(Content content);
    /// Zero when there is nothing to say.
    int heightWanted(int width) const;

protected:
    /// The room above the words that a subclass fills.
    virtual int headerHeight() const { return 0; }
    virtual Theme proseTheme() const { return theme(); }
    virtual void placeButtons();
    double padding() const { return 14 * theme().unit; }

    void paint(QPainter& painter) override;
    void resizeEvent(QResizeEvent* /*event*/) override { placeButtons(); }

private:
    Content content_;
    std::vector<ActionButton*> buttons_;
    /// What the buttons cover. Empty if there are none.
    QRect footer_;
};

/// Behind a verdict, or with none behind the words of a step.
QColor verdictFill(std::optional<bool> right, const Theme& theme);

}  // namespace bitqueens
