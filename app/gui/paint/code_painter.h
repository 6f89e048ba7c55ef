#pragma once

#include <QPainter>
#include <climits>

#include "theme.h"

namespace bitqueens {

/// For all of its rows, or for `mostRows`. A line that is too long for its type takes several.
double codeHeight(const SourceView& source, double width, const Theme& theme,
                  int mostRows = INT_MAX);

/// Lights the line that has just run, and more strongly the span itself. Where the rows do not all
/// fit, it shows those around that line.
void paintCode(QPainter& painter, const QRectF& area, const SourceView& source, const Theme& theme);

}  // namespace bitqueens
