#include "gui/common/canvas.h"

namespace bitqueens {

Canvas::Canvas(Appearance& appearance, const QString& accessibleName, Paint function)
    : appearance_(appearance), paint_(std::move(function)) {
    setAccessibleName(accessibleName);
    connect(&appearance, &Appearance::changed, this, [this] { update(); });
}

Theme Canvas::theme() const {
    Theme capped = appearance_.theme();
    capped.unit = std::min(capped.unit, largestUnit());
    return capped;
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    if (!hasFocus() || !outlinesFocus_) return;
    painter.setPen(QPen(theme().row, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);
}

}  // namespace bitqueens
