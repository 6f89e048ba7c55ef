#pragma once

#include <QPainter>

#include "listing.h"
#include "theme.h"

namespace bitqueens {

/// A step that places a queen has run all of the recursive call's line, which Resume's span covers.
Instruction litInstruction(const Search& search, StepSize size);

/// The type grows with the width, so the height follows from it.
double codeHeight(const Listing& listing, double width, const Theme& theme);

/// Lights the line of `lit`, and more strongly the span itself. Marks each line that differs from
/// the `working` listing.
void paintCode(QPainter& painter, const QRectF& area, const Listing& listing,
               const Listing& working, Span lit, const Theme& theme);

}  // namespace bitqueens
