// The marks of Explore's board, which its legend repeats.
#pragma once

#include <QPainter>

#include "theme.h"

namespace bitqueens {

enum class HeatMark {
    Blocked,
    InNone,
    InAll,
    Unknown,
    Highest,
    Lowest,
    Through,
    /// A block or pin that plays no part in there being no solution. It veils what is below it.
    Innocent,
    Blamed,
    Shared,
    Covered,
    Rescue,
};

/// `square` may span several squares of side `cell`.
void drawHeatMark(QPainter& painter, HeatMark mark, const QRectF& square, double cell,
                  const Theme& theme);

/// Of the lines that are too few for the queens.
QColor coverColor(const Theme& theme);

}  // namespace bitqueens
