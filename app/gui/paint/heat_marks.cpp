#include "heat_marks.h"

#include <algorithm>

#include "shapes.h"

namespace bitqueens {
namespace {

void drawFrame(QPainter& painter, const QRectF& rect, double width, const QColor& color,
               double fill) {
    drawBox(painter, shrunk(rect, width / 2), 0, faded(color, fill), QPen(color, width));
}

/// In a corner, clear of the square's figure.
void drawArrowhead(QPainter& painter, const QRectF& square, bool up, const Theme& theme) {
    const double side = std::clamp(square.width() * 0.3, 5.0, 14 * theme.unit);
    const QRectF room(square.right() - side - 2, square.top() + 2, side, side * 0.85);
    const double base = up ? room.bottom() : room.top();
    painter.setPen(QPen(theme.queenInk, 1));
    painter.setBrush(theme.queenDisc);
    painter.drawPolygon(QPolygonF({{room.left(), base},
                                   {room.right(), base},
                                   {room.center().x(), up ? room.top() : room.bottom()}}));
}

void drawPlus(QPainter& painter, const QRectF& square, double cell, const Theme& theme) {
    const QRectF disc = shrunk(square, cell * (cell < 2 * kSmallestMarkedCell ? 0.12 : 0.27));
    drawBox(painter, disc, cell, theme.rd);
    if (cell < kSmallestMarkedCell) return;
    const QRectF arms = shrunk(disc, disc.width() / 4);
    painter.setPen(QPen(theme.panel, disc.width() / 7));
    painter.drawLine(QLineF(arms.left(), arms.center().y(), arms.right(), arms.center().y()));
    painter.drawLine(QLineF(arms.center().x(), arms.top(), arms.center().x(), arms.bottom()));
}

}  // namespace

QColor coverColor(const Theme& theme) {
    return faded(theme.deadEnd, 0.85);
}

void drawHeatMark(QPainter& painter, HeatMark mark, const QRectF& square, double cell,
                  const Theme& theme) {
    const double frame = std::clamp(cell / 16, 1.2, 4 * theme.unit);
    switch (mark) {
        case HeatMark::Blocked: return drawBlock(painter, square, theme);
        case HeatMark::InNone:
            painter.fillRect(square, theme.panel);
            return painter.fillRect(square, QBrush(faded(theme.faint, 0.6), Qt::BDiagPattern));
        case HeatMark::InAll:
            painter.fillRect(square, theme.ld);
            return drawBox(painter, shrunk(square, cell / 9), cell, theme.queenDisc);
        case HeatMark::Unknown:
            painter.fillRect(square, theme.border);
            if (cell < kSmallestMarkedCell) return;
            return drawText(painter, square, "?", Theme::sans(cell * 0.6, true), theme.ink);
        case HeatMark::Highest:
        case HeatMark::Lowest:
            drawFrame(painter, square, frame * 0.6, theme.queenInk, 0);
            return drawArrowhead(painter, square, mark == HeatMark::Highest, theme);
        case HeatMark::Through: return drawFrame(painter, square, frame * 1.5, theme.solution, 0);
        case HeatMark::Innocent: return painter.fillRect(square, faded(theme.lightSquare, 0.65));
        case HeatMark::Blamed: return drawFrame(painter, square, frame, theme.deadEnd, 0.2);
        case HeatMark::Shared: return drawFrame(painter, square, frame, theme.row, 0.2);
        case HeatMark::Covered:
            return drawStroke(painter, square, 1, QPen(coverColor(theme), 2 * frame));
        case HeatMark::Rescue: return drawPlus(painter, square, cell, theme);
    }
}

}  // namespace bitqueens
