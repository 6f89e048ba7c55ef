#include "sum_view.h"

#include <QApplication>
#include <QKeyEvent>
#include <algorithm>

#include "controls.h"
#include "shapes.h"

namespace bitqueens {
namespace {

bool isBitKey(const QKeyEvent& press) {
    return (press.text() == "0" || press.text() == "1") &&
           !press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

}  // namespace

SumView::SumView(Appearance& appearance, const QString& accessibleName)
    : Canvas(appearance, accessibleName, [this](QPainter& painter, auto&&...) { paint(painter); }) {
    setOutlinesFocus(false);
    qApp->installEventFilter(this);
}

void SumView::refresh(bool asking) {
    const auto lines = static_cast<int>(switchLines().size());
    const bool justAsked = asking && !asking_;
    if (lines == 0 || (asking_ && !asking)) clearFocus();
    asking_ = asking;
    setProperty("asking", asking);
    setFocusPolicy(lines > 0 ? Qt::TabFocus : Qt::NoFocus);
    cursorLine_ = std::clamp(cursorLine_, 0, std::max(lines - 1, 0));
    cursorColumn_ = justAsked ? 0 : std::min(cursorColumn_, sumLayout().width - 1);
    if (justAsked && isVisible()) setFocus();
    update();
}

int SumView::cursorBit() const {
    const SumLayout layout = sumLayout();
    return layout.bit0 == BitOrder::Right ? layout.width - 1 - cursorColumn_ : cursorColumn_;
}

void SumView::paint(QPainter& painter) {
    paintSum(painter, sumLayout(), sum(), phase(), theme());
    paintMore(painter);
    if (!hasFocus() || switchLines().empty()) return;
    const QRectF key = keyOf(sumLayout().cellOf(switchLines()[cursorLine_], cursorBit()), theme());
    drawBox(painter, key, 4 * theme().unit, Qt::NoBrush, QPen(theme().row, 2.5 * theme().unit));
}

bool SumView::event(QEvent* event) {
    // Each page has its own workbench, and the keys belong to the one in sight.
    if (event->type() == QEvent::Show && asking_) setFocus();
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* press = static_cast<QKeyEvent*>(event);
        if (isBitKey(*press) || (press->key() == Qt::Key_Space && !asking_)) {
            event->accept();
            return true;
        }
    }
    return Canvas::event(event);
}

// An open question gets the digits even after a click elsewhere has taken the keyboard away.
bool SumView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !asking_ || hasFocus() || !isVisible())
        return false;
    const auto* target = qobject_cast<QWidget*>(watched);
    if (target == nullptr || target->window() != window() ||
        !isBitKey(*static_cast<QKeyEvent*>(event)) || isTextBox(*target))
        return false;
    setFocus();
    event->accept();
    return true;
}

void SumView::mousePressEvent(QMouseEvent* event) {
    const SumLayout layout = sumLayout();
    const QPointF at = event->position();
    if (at.x() < layout.strip.left() || at.x() > layout.strip.right()) return;
    for (const int line : switchLines()) {
        for (int bit = 0; bit < layout.width; ++bit) {
            if (layout.cellOf(line, bit).contains(at))
                return setBit(line, bit, !hasBit(sum()[line].bits, bit));
        }
    }
}

void SumView::keyPressEvent(QKeyEvent* event) {
    const std::vector<int> lines = switchLines();
    if (lines.empty()) return Canvas::keyPressEvent(event);
    const int line = lines[cursorLine_];
    switch (event->key()) {
        case Qt::Key_0:
        case Qt::Key_1: setBit(line, cursorBit(), event->key() == Qt::Key_1); [[fallthrough]];
        case Qt::Key_Right: ++cursorColumn_; break;
        case Qt::Key_Backspace:
        case Qt::Key_Left: cursorColumn_ = std::max(cursorColumn_ - 1, 0); break;
        case Qt::Key_Up: --cursorLine_; break;
        case Qt::Key_Down: ++cursorLine_; break;
        case Qt::Key_Space:
            setBit(line, cursorBit(), !hasBit(sum()[line].bits, cursorBit()));
            break;
        default: return Canvas::keyPressEvent(event);
    }
    refresh(asking_);
}

}  // namespace bitqueens
