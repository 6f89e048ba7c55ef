#include "focus_keys.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>

namespace bitqueens {

FocusKeys::FocusKeys(QWidget* home) : QObject(home), home_(home) {
    home->setFocusPolicy(Qt::ClickFocus);
    home->setFocus();
    qApp->installEventFilter(this);
}

bool FocusKeys::eventFilter(QObject* watched, QEvent* event) {
    // Qt would hand the keyboard of a control that is hidden, and so the arrows, to the next one.
    if (event->type() == QEvent::Hide && !event->spontaneous() &&
        watched == home_->window()->focusWidget() && watched != home_ &&
        home_->isAncestorOf(static_cast<QWidget*>(watched)))
        home_->setFocus();
    if (event->type() != QEvent::ShortcutOverride) return false;
    auto* control = qobject_cast<QWidget*>(watched);
    if (control == nullptr || !control->hasFocus() || !home_->isAncestorOf(control) ||
        control == home_)
        return false;

    const auto* press = static_cast<QKeyEvent*>(event);
    if (press->key() == Qt::Key_Escape) home_->setFocus();
    // An open question takes the keyboard by itself, and must leave a clicker its keys.
    if (control->property("asking").toBool()) return false;
    const int key = press->key();
    const bool hasItems = control->inherits("QComboBox") || control->inherits("QAbstractItemView");
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    const bool picksItem = key == Qt::Key_Home || key == Qt::Key_End || key == Qt::Key_Return;
    const bool wanted = qobject_cast<QAbstractButton*>(control) != nullptr
                            ? key == Qt::Key_Space
                            : isArrow || (hasItems && picksItem);
    if (wanted) event->accept();
    return wanted;
}

}  // namespace bitqueens
