#pragma once

#include <bitqueens/search.h>

#include <array>
#include <vector>

#include "theme.h"

namespace bitqueens {

/// One queen's part in one mask.
struct Ray {
    Attack attack = Attack::Row;
    int row = 0;
    /// The queen's own bit.
    int bit = 0;
    /// How many rows down the mask has carried it.
    double length = 0;
    /// From 0, still only in `p`, to 1, part of the mask.
    double joined = 1;
    Fault fault = Fault::None;

    /// How many rows down its line stops slanting, if it does.
    std::optional<double> bend() const;
    /// The bit that it attacks `distance` rows down. It may be off either side of the board.
    double bitAfter(double distance) const;
    double tip() const { return bitAfter(length); }
};

/// Everything that moves, at one moment between two steps.
struct Pose {
    /// The step whose variables are shown: during a placement, the caller's and then the callee's.
    Search shown;
    /// Each row's queen, as a bit index. The last may still be on her way down.
    std::vector<int> queens;
    double lastQueenLanded = 1;
    std::vector<Ray> rays;
    /// The row that the search is working on, between two rows while it moves.
    double band = 0;
    /// For each Attack: whether the mask on show is the argument that is being built.
    std::array<bool, 3> joined{};
    std::array<bool, 3> shifted{};
    /// Whether the motion is over, so that a verdict such as "dead end" can be shown.
    bool settled = true;
};

/// `t` runs from 0 to 1. Steps that are not neighbours have no motion between them.
Pose poseBetween(const Search& before, const Search& after, double t);

}  // namespace bitqueens
