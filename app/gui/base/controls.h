// Small factories that keep the controls alike.
#pragma once

#include <QAction>
#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <functional>

namespace bitqueens {

/// A style sheet takes a combo box's arrow away, so this one draws its own.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox() { setProperty("role", "choice"); }
    /// For a bar, where a click must not take the keyboard's focus.
    ChoiceBox(const char* name, const QString& accessibleName);

protected:
    void paintEvent(QPaintEvent* event) override;
};

struct Offer {
    QString text;
    std::function<void()> run;
};

/// A button whose meaning changes with what is on show. A press that began on one offer never ends
/// on the next. With no offer it is hidden.
class OfferButton : public QPushButton {
public:
    OfferButton(const char* name, QWidget* parent);
    void setOffer(Offer offer);

private:
    Offer offer_;
};

/// Plain text always: a file's name must never be read as markup.
QLabel* plainLabel(const QString& text = {}, const char* role = "");

/// Whether letters and digits are typed into it, and so are not the window's keys.
bool isTextBox(const QWidget& widget);

/// In either language, and without an ellipsis.
QString withoutMnemonic(QString text);

/// A button that follows `action`, and shows its icon text. A click does not take the keyboard's
/// focus, so the keys go on driving the search.
QPushButton* buttonFor(QAction* action);

/// Unlike QPushButton::setMenu, it draws no arrow over the button's text.
void popUpOnClick(QPushButton* button, QMenu* menu);

/// The group's actions as adjoining buttons.
QHBoxLayout* segmentsFor(const QActionGroup* group);

}  // namespace bitqueens
