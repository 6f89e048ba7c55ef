#pragma once

#include <QAction>
#include <QActionGroup>
#include <QBoxLayout>
#include <QColor>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QFrame>
#include <QIcon>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <functional>

#include "gui/common/appearance.h"
#include "gui/common/commands.h"

namespace bitqueens {

enum class Glyph { Play, Pause, ToStart, ToEnd, Undo, Redo };

/// Drawn, so that no font or icon theme is needed.
QIcon iconOf(Glyph glyph, const QColor& color);

// Small factories that keep the controls alike.

/// A style sheet takes a combo box's arrow away, so this one draws its own.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox() { setProperty("role", "choice"); }
    /// For a bar, where a click must not take the keyboard's focus.
    ChoiceBox(const char* name, const QString& accessibleName);

protected:
    void paintEvent(QPaintEvent* event) override;
};

struct ButtonAction {
    QString text;
    std::function<void()> run;
};

/// A button whose meaning changes with what is on show. A press that began on one action never ends
/// on the next. With no action it is hidden.
class ActionButton : public QPushButton {
public:
    ActionButton(const char* name, QWidget* parent);
    void setAction(ButtonAction action);

private:
    ButtonAction action_;
};

/// Plain text always: a file's name must never be read as markup.
QLabel* plainLabel(const QString& text = {}, const char* role = "");
/// A muted label whose mnemonic leads to `field`.
QLabel* labelFor(QWidget* field, const QString& text);

/// Whether letters and digits are typed into it, and so are not the window's keys.
bool isTextBox(const QWidget& widget);

/// Has a screen reader say the text. Before Qt 6.8 it is heard only while `source` has the focus.
void announce(QWidget& source, const QString& text);

/// In either language, and without an ellipsis.
QString withoutMnemonic(QString text);

/// A button that follows `action`, and shows its icon text. A click does not take the keyboard's
/// focus, so the keys go on driving the search.
QPushButton* buttonFor(QAction* action);

/// Unlike QPushButton::setMenu, it draws no arrow over the button's text.
void popUpOnClick(QPushButton* button, QMenu* menu);

/// The group's actions as adjoining buttons.
QHBoxLayout* segmentsFor(const QActionGroup* group);

/// A part of a row or a column, with its stretch factor. With neither widget nor layout, it is an
/// empty space.
struct LayoutItem {
    LayoutItem(QWidget* part, int factor = 0) : widget(part), stretch(factor) {}
    LayoutItem(QLayout* part, int factor = 0) : layout(part), stretch(factor) {}
    LayoutItem() = default;

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};
using LayoutItems = std::initializer_list<LayoutItem>;

inline constexpr LayoutItem kStretch;

/// A spacing of -1 is the usual one.
QBoxLayout* hbox(LayoutItems items, int spacing = -1);
QBoxLayout* vbox(LayoutItems items, int spacing = -1);
/// Gives `widget` that layout, with no margins.
QWidget* withLayout(QLayout* layout, QWidget* widget = new QWidget);

// The fields, buttons and frames of dialogs.

inline constexpr int kLargestTypedSeed = 999'999;

/// Enter in a field does not press it.
QPushButton* namedButton(const char* name, const QString& text,
                         const std::function<void()>& onClick = {});

/// Nor does a click take the keyboard's focus.
QPushButton* barButton(const char* name, const QString& text,
                       const std::function<void()>& onClick = {});

/// Typing counts only once it is finished, so "12" is never taken for 1 first.
QSpinBox* numberBox(const char* name, const QString& label, int least, int most, int value);

/// The label's mnemonic leads to the field, and its text is the field's accessible name.
void addField(QFormLayout& form, const char* name, const QString& label, QWidget* field);

/// For a dialog that a class looks at: it grows with the window's text, as far as the screen lets
/// it.
void layOutForShow(QDialog& dialog, QSize designSize, const Appearance& appearance,
                   LayoutItems column);

/// A strip of controls along the window's top or bottom.
class Bar : public QFrame {
protected:
    Bar(const char* name, Appearance& appearance);

    QPushButton* iconButton(QAction* action, Glyph glyph);

    int scaled(double length) const { return appearance_.scaled(length); }

private:
    Appearance& appearance_;
};

}  // namespace bitqueens
