#pragma once

#include <bitqueens/density.h>

#include <QPainter>

#include "theme.h"

namespace bitqueens {

inline constexpr QSizeF kChartDesignSize{860, 440};

/// The mean count, on a log scale, and the share of solvable boards, against the share blocked.
/// `plannedBoards` fixes the foot of the log scale, so that it holds still while the curve fills
/// in.
void paintDensityChart(QPainter& painter, const QRectF& area, const DensityCurve& curve,
                       int plannedBoards, const Theme& theme);

/// What the chart shows, in a sentence. Empty before the first round.
QString densityText(const DensityCurve& curve);

}  // namespace bitqueens
