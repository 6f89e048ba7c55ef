#include "gui/views/code/code_edit.h"

namespace bitqueens {

CodeEdit::CodeEdit(QWidget* parent) : QPlainTextEdit(parent) {
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    setAcceptDrops(false);
    // Pinyin would take "row" for a word and make "(" full-width, and Windows ignores hints.
    setAttribute(Qt::WA_InputMethodEnabled, false);
}

// Some versions of Qt answer this without looking at the attribute.
QVariant CodeEdit::inputMethodQuery(Qt::InputMethodQuery query) const {
    return query == Qt::ImEnabled ? false : QPlainTextEdit::inputMethodQuery(query);
}

void CodeEdit::setType(const Theme& theme, int pixels) {
    // The window's style sheet gives every widget a size of type, which only another can overrule.
    const QString sheet =
        QString("QPlainTextEdit { background: transparent; color: %1; font-size: %2px; }")
            .arg(theme.ink.name())
            .arg(pixels);
    if (sheet == styleSheet()) return;
    setFont(Theme::mono(pixels));
    setStyleSheet(sheet);
}

QTextCharFormat CodeEdit::errorFormat(const Theme& theme) {
    QTextCharFormat wrong;
    wrong.setFontUnderline(true);
    wrong.setFontWeight(QFont::Bold);
    wrong.setForeground(theme.deadEnd);
    wrong.setBackground(faded(theme.deadEnd, 0.2));
    return wrong;
}

void CodeEdit::keyPressEvent(QKeyEvent* event) {
    // It is meant for a menu, even while the menus are hidden. AltGr comes with Ctrl.
    if (event->modifiers() == Qt::AltModifier) return event->ignore();
#ifndef Q_OS_WIN
    // Elsewhere it is the input method that makes a sign of a dead key.
    if (event->key() == Qt::Key_Dead_Circumflex) return insertPlainText("^");
    if (event->key() == Qt::Key_Dead_Tilde) return insertPlainText("~");
#endif
    QPlainTextEdit::keyPressEvent(event);
}

}  // namespace bitqueens
