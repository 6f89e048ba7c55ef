#pragma once

#include <QPainter>
#include <functional>

#include "gui/common/theme.h"

namespace bitqueens {

/// Draws a small picture that recurs, such as a bit or a queen, from a cache of pixels. `look`
/// hashes all that the picture depends on but its size. On SVG and PDF it is drawn in full.
void drawStamp(QPainter& painter, const QRectF& rect, std::size_t look,
               const std::function<void(QPainter&, const QRectF&)>& draw);

// The marks that several painters share.

/// Below this many pixels a square has room for a colour, but not for a mark.
inline constexpr double kSmallestMarkedCell = 14;

QRectF shrunk(const QRectF& rect, double by);

void drawText(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
              const QColor& color, Qt::Alignment alignment = Qt::AlignCenter);

/// The largest font of at most that size in which `text` is no wider than `width`.
QFont fittedFont(QFont font, const QString& text, double width);
/// `drawText`, in smaller type if the text is wider than `rect`.
void drawFitted(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
                const QColor& color, Qt::Alignment alignment = Qt::AlignCenter);

void drawBox(QPainter& painter, const QRectF& rect, double radius, const QBrush& fill,
             const QPen& outline = Qt::NoPen);

void drawBlock(QPainter& painter, const QRectF& square, const Theme& theme);

/// A crown on a disc. It is a path, so that it needs no chess font.
void drawQueen(QPainter& target, const QRectF& place, const QColor& disc, const QColor& ink);

/// A mask's own mark: a stroke through `rect` that moves `slope` widths to the right on its way
/// down.
void drawStroke(QPainter& painter, const QRectF& rect, double slope, const QPen& pen);

/// A long line that is upright or at 45 degrees, drawn several times faster than by a pen.
void drawBeam(QPainter& painter, const QLineF& line, double width, const QColor& color);

/// One bit as a key: filled with `color` when set. The digit is left out where it would not fit.
void drawBit(QPainter& target, const QRectF& place, bool set, const QColor& color,
             const Theme& theme);

/// A bit of a variable that has no value yet.
void drawUnsetBit(QPainter& target, const QRectF& place, const Theme& theme);

/// The key's own outline within its cell.
QRectF keyOf(const QRectF& cell, const Theme& theme);

/// Writes on a key, if there is room.
void drawDigit(QPainter& painter, const QRectF& cell, const QString& digit, const QColor& color,
               bool bold);

}  // namespace bitqueens
