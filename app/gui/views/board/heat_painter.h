#pragma once

#include <QPainter>

#include "gui/common/theme.h"
#include "gui/views/board/board_layout.h"
#include "gui/views/board/finding.h"

namespace bitqueens {

/// All that Explore's board is painted from.
struct HeatScene {
    Board board;
    BoardLayout layout;
    Theme theme;
    std::optional<QPointF> pointer;
    Analysis analysis;
    /// The map is an earlier board's. It is veiled, and shows no figures.
    bool outOfDate = false;
};

/// The legend goes in the layout's room for a workbench, and needs this many of its lines.
inline constexpr int kLegendLines = 2;

void paintHeat(QPainter& painter, const HeatScene& scene);

}  // namespace bitqueens
