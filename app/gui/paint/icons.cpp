#include "icons.h"

#include <QPainter>
#include <QPainterPath>

namespace bitqueens {
namespace {

/// Lets `draw` paint a 16×16 picture at a size that stays sharp at 4K.
template <class Draw>
QIcon drawnIcon(Draw draw) {
    constexpr int kIconScale = 8;
    QPixmap pixmap(16 * kIconScale, 16 * kIconScale);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(kIconScale, kIconScale);
    draw(painter);
    painter.end();
    return pixmap;
}

}  // namespace

QIcon iconOf(Glyph glyph, const QColor& color) {
    return drawnIcon([&](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        if (glyph == Glyph::ToStart || glyph == Glyph::Undo)
            painter.setTransform({-1, 0, 0, 1, 16, 0}, true);
        switch (glyph) {
            case Glyph::Play: painter.drawPolygon(QPolygonF({{2, 2}, {13, 8}, {2, 14}})); break;
            case Glyph::Pause:
                painter.drawRects(QList<QRectF>{{2, 2, 4, 12}, {8.5, 2, 4, 12}});
                break;
            case Glyph::ToStart:
            case Glyph::ToEnd:
                painter.drawPolygon(QPolygonF({{2, 2.5}, {11.5, 8}, {2, 13.5}}));
                painter.drawRect(QRectF(12, 2.5, 2, 11));
                break;
            case Glyph::Undo:
            case Glyph::Redo: {
                painter.drawPolygon(QPolygonF({{10, 1.5}, {15, 5.5}, {10, 9.5}}));
                QPainterPath bow({10.5, 5.5});
                bow.arcTo(QRectF(2, 5.5, 8, 8), 90, 180);
                bow.lineTo(10, 13.5);
                painter.strokePath(bow, QPen(color, 1.7, Qt::SolidLine, Qt::RoundCap));
            }
        }
    });
}

}  // namespace bitqueens
