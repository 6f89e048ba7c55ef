#pragma once

#include <QPainter>
#include <functional>

namespace bitqueens {

/// Draws a small picture that recurs, such as a bit or a queen, from a cache of pixels. `look`
/// hashes all that the picture depends on but its size. On SVG and PDF it is drawn in full.
void drawStamp(QPainter& painter, const QRectF& rect, std::size_t look,
               const std::function<void(QPainter&, const QRectF&)>& draw);

}  // namespace bitqueens
