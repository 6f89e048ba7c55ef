#include "gui/common/shapes.h"

#include <QCache>
#include <QPaintEngine>
#include <QPainterPath>
#include <algorithm>
#include <cmath>
#include <mutex>

namespace bitqueens {
namespace {

/// In a square from -1 to 1.
QPainterPath crown() {
    const QPointF tips[] = {{-.6, -.3}, {-.32, -.5}, {0, -.58}, {.32, -.5}, {.6, -.3}};
    const QPointF dips[] = {{-.29, .04}, {-.11, -.02}, {.11, -.02}, {.29, .04}, {.38, .34}};
    QPainterPath path({-.38, .34});
    for (int i = 0; i < 5; ++i) {
        path.lineTo(tips[i]);
        path.lineTo(dips[i]);
    }
    path.closeSubpath();
    for (const QPointF& tip : tips) path.addEllipse(tip, .085, .085);
    path.addRoundedRect(QRectF(-.42, .41, .84, .16), .06, .06);
    path.setFillRule(Qt::WindingFill);
    return path;
}

}  // namespace

void drawStamp(QPainter& painter, const QRectF& rect, std::size_t look,
               const std::function<void(QPainter&, const QRectF&)>& draw) {
    const bool onPixels = painter.paintEngine()->type() == QPaintEngine::Raster &&
                          !painter.worldTransform().isScaling();
    // A size that is not whole belongs to something that grows or shrinks, and will not recur.
    if (!onPixels || QSizeF(rect.size().toSize()) != rect.size() || rect.isEmpty())
        return draw(painter, rect);

    constexpr qsizetype kMostBytes = 8 << 20;
    static QCache<std::size_t, QImage> cache(kMostBytes);
    static std::mutex mutex;
    const double ratio = painter.device()->devicePixelRatioF();
    const std::size_t key = qHashMulti(look, rect.width(), rect.height(), ratio);
    const QPointF corner(std::round(rect.x() * ratio) / ratio,
                         std::round(rect.y() * ratio) / ratio);
    std::unique_lock lock(mutex);
    if (const QImage* known = cache.object(key)) return painter.drawImage(corner, *known);
    lock.unlock();

    QImage image((rect.size() * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    QPainter inner(&image);
    inner.setRenderHint(QPainter::Antialiasing);
    draw(inner, {{}, rect.size()});
    inner.end();
    painter.drawImage(corner, image);
    lock.lock();
    const qsizetype bytes = image.sizeInBytes();
    cache.insert(key, new QImage(std::move(image)), bytes);
}

QRectF shrunk(const QRectF& rect, double by) {
    return rect.adjusted(by, by, -by, -by);
}

void drawText(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
              const QColor& color, Qt::Alignment alignment) {
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(rect, static_cast<int>(alignment) | Qt::AlignVCenter | Qt::TextDontClip, text);
}

QFont fittedFont(QFont font, const QString& text, double width) {
    const double needed = QFontMetricsF(font).horizontalAdvance(text);
    if (needed > width)
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * width / needed)));
    return font;
}

void drawFitted(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
                const QColor& color, Qt::Alignment alignment) {
    drawText(painter, rect, text, fittedFont(font, text, rect.width()), color, alignment);
}

void drawBox(QPainter& painter, const QRectF& rect, double radius, const QBrush& fill,
             const QPen& outline) {
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, radius, radius);
}

void drawBlock(QPainter& painter, const QRectF& square, const Theme& theme) {
    const double cell = square.width();
    if (cell < kSmallestMarkedCell) return painter.fillRect(square, theme.blocked);
    drawBox(painter, shrunk(square, std::round(cell / 24)), cell / 10, theme.blocked);
    painter.setBrush(theme.lightSquare);
    painter.drawEllipse(square.center(), cell / 13, cell / 13);
}

void drawQueen(QPainter& target, const QRectF& place, const QColor& disc, const QColor& ink) {
    drawStamp(target, place, qHashMulti('Q', disc.rgba(), ink.rgba()),
              [&](QPainter& painter, const QRectF& square) {
                  static const QPainterPath kCrown = crown();
                  const double radius = square.width() * 0.41;
                  const bool detailed = square.width() >= kSmallestMarkedCell;
                  painter.setPen(QPen(detailed ? ink : disc, std::max(1.0, radius / 14)));
                  painter.setBrush(disc);
                  painter.drawEllipse(square.center(), radius, radius);
                  if (!detailed) return;
                  painter.fillPath(
                      QTransform(radius, 0, 0, radius, square.center().x(), square.center().y())
                          .map(kCrown),
                      ink);
              });
}

void drawStroke(QPainter& painter, const QRectF& rect, double slope, const QPen& pen) {
    const QPointF half(slope * rect.width() / 2, rect.height() / 2);
    painter.setPen(pen);
    painter.drawLine(rect.center() - half, rect.center() + half);
}

void drawBeam(QPainter& painter, const QLineF& line, double width, const QColor& color) {
    // Qt hands any fill of about a hundred scan lines to a thread pool, which costs more than the
    // fill. Short pieces avoid that. At these angles they need no smoothing, and without it they
    // join with no seam.
    constexpr double kTallestPiece = 64;
    const bool onPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    const double height = std::abs(line.dy()) * painter.device()->devicePixelRatioF();
    const int pieces = onPixels ? 1 + static_cast<int>(height / kTallestPiece) : 1;
    const QPointF across = QPointF(-line.dy(), line.dx()) * (width / 2 / line.length());
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.setRenderHint(QPainter::Antialiasing, !onPixels);
    for (int i = 0; i < pieces; ++i) {
        const QPointF a = line.pointAt(static_cast<double>(i) / pieces);
        const QPointF b = line.pointAt(static_cast<double>(i + 1) / pieces);
        const QPointF corners[] = {a + across, b + across, b - across, a - across};
        if (onPixels || !painter.hasClipping()) {
            painter.drawConvexPolygon(corners, 4);
        } else {
            // Qt's SVG writer ignores the clip.
            const QPolygonF beam(QList<QPointF>(std::begin(corners), std::end(corners)));
            painter.drawPolygon(beam.intersected(painter.clipBoundingRect()));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

QRectF keyOf(const QRectF& cell, const Theme& theme) {
    const double across = std::min(std::round(cell.width() / 18), std::round(3 * theme.unit));
    const double down = std::round(1.5 * theme.unit);
    return cell.adjusted(across, down, -std::max(across, 1.0), -down);
}

void drawUnsetBit(QPainter& target, const QRectF& place, const Theme& theme) {
    drawStamp(target, place, qHashMulti('.', theme.panel.rgba(), theme.unit),
              [&](QPainter& painter, const QRectF& cell) {
                  painter.fillRect(keyOf(cell, theme), faded(theme.selectedRow, 0.5));
                  drawDigit(painter, keyOf(cell, theme), QStringLiteral("·"), theme.faint, false);
              });
}

void drawDigit(QPainter& painter, const QRectF& cell, const QString& digit, const QColor& color,
               bool bold) {
    constexpr double kSmallestDigit = 8;
    const double pixels = std::min(cell.height() * 0.8, cell.width() * 1.05);
    if (pixels >= kSmallestDigit) drawText(painter, cell, digit, Theme::mono(pixels, bold), color);
}

void drawBit(QPainter& target, const QRectF& place, bool set, const QColor& color,
             const Theme& theme) {
    const std::size_t look = qHashMulti('1', set, color.rgba(), theme.panel.rgba(), theme.unit);
    drawStamp(target, place, look, [&](QPainter& painter, const QRectF& cell) {
        const QRectF key = keyOf(cell, theme);
        const double radius = std::min(4 * theme.unit, key.width() / 5);
        if (key.width() < 12) {
            painter.fillRect(key, set ? color : theme.selectedRow);
        } else if (set) {
            drawBox(painter, key, radius, color);
        } else {
            drawBox(painter, shrunk(key, 0.5), radius, theme.panel, QPen(theme.border, 1));
        }
        drawDigit(painter, key, set ? QStringLiteral("1") : QStringLiteral("0"),
                  set ? theme.panel : theme.muted, set);
    });
}

}  // namespace bitqueens
