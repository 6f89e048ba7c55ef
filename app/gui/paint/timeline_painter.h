#pragma once

#include "execution.h"

#include <QPainter>
#include <vector>

#include "theme.h"

namespace bitqueens {

struct Timeline {
    /// For equal stretches of the known ticks, how many solutions each holds.
    std::vector<Count> solutions;
    /// Whether the search ends where the known part does.
    bool complete = false;
    /// The share of the known ticks that is behind us.
    double share = 0;
};

std::vector<Count> solutionsByStretch(const ExecutionIndex& index, int stretches);

/// The line along which the handle moves.
QRectF timelineTrack(const QRectF& area, const Theme& theme);

void paintTimeline(QPainter& painter, const QRectF& area, const Timeline& timeline,
                   const Theme& theme);

}  // namespace bitqueens
