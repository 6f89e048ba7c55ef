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
    if (event->type() != QEvent::ShortcutOverride) return false;
    auto* control = qobject_cast<QWidget*>(watched);
    if (control == nullptr || !control->hasFocus() || !home_->isAncestorOf(control) ||
        control == home_)
        return false;

    const auto* press = static_cast<QKeyEvent*>(event);
    if (press->key() == Qt::Key_Escape) home_->setFocus();
    const bool isArrow = press->key() >= Qt::Key_Left && press->key() <= Qt::Key_Down;
    const bool wanted = qobject_cast<QAbstractButton*>(control) != nullptr
                            ? press->key() == Qt::Key_Space
                            : isArrow;
    if (wanted) event->accept();
    return wanted;
}

}  // namespace bitqueens
