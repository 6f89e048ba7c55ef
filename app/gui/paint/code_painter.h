#pragma once

#include <QPainter>
#include <climits>

#include "listing.h"
#include "theme.h"

namespace bitqueens {

/// A step that places a queen has run all of the recursive call's line, which Resume's span covers.
Instruction litInstruction(const Search& search, StepSize size);

/// For all of its rows, or for `mostRows`. A line that is too long for its type takes several.
double codeHeight(const Listing& listing, double width, const Theme& theme, int mostRows = INT_MAX);

/// Lights the line of `lit`, and more strongly the span itself. Where the rows do not all fit, it
/// shows those around that line. Marks each line that a fault has changed.
void paintCode(QPainter& painter, const QRectF& area, const Search& search, Instruction lit,
               const Theme& theme);

}  // namespace bitqueens
