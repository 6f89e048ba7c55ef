#pragma once

#include <bitqueens/explain.h>
#include <bitqueens/heat.h>

#include <QPainter>

#include "stage_layout.h"
#include "theme.h"

namespace bitqueens {

/// All that Explore's board is painted from. Whatever is absent is left out.
struct HeatScene {
    Board board;
    StageLayout layout;
    Theme theme;
    std::optional<QPointF> pointer;
    std::optional<Heat> heat;
    Path solution;
    std::optional<PlainReason> reason;
    std::optional<Board> obstacle;
    std::vector<Square> rescues;
};

/// The legend goes in the layout's room for a workbench, and needs this many of its lines.
inline constexpr int kLegendLines = 1;

void paintHeat(QPainter& painter, const HeatScene& scene);

}  // namespace bitqueens
