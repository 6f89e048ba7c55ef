#pragma once

#include <set>

#include "heat_marks.h"
#include "heat_painter.h"
#include "heat_scale.h"

namespace bitqueens {

/// Explains the scale, if there is one, and the marks that were drawn.
void paintHeatLegend(QPainter& painter, const HeatScene& scene,
                     const std::optional<HeatScale>& scale, const std::set<HeatMark>& marks);

}  // namespace bitqueens
