#pragma once

#include <bitqueens/search.h>

#include <array>
#include <optional>
#include <vector>

#include "gui/common/theme.h"
#include "gui/views/board/board_layout.h"
#include "program/listing.h"
#include "program/snapshot.h"

namespace bitqueens {

/// One queen's part in one mask.
struct Ray {
    Role attack = Role::Row;
    int row = 0;
    /// The queen's own bit.
    int bit = 0;
    /// How many rows down the mask has carried it.
    double length = 0;
    /// From 0, still only in `p`, to 1, part of the mask.
    double joined = 1;
    Drift drift;
    /// The mask on show no longer has its bit, so its line ends at `length`.
    bool lost = false;

    /// The bit that it attacks `distance` rows down. It may be off either side of the board.
    double bitAfter(double distance) const { return bit + drift.after(distance); }
    double tip() const { return bitAfter(length); }
};

/// Everything that moves, at one moment between two steps.
struct Pose {
    /// The step whose variables are shown: during a placement, the caller's and then the callee's.
    BoardState shown;
    /// Each row's queen, as a bit index. The last may still be on her way down.
    std::vector<int> queens;
    double lastQueenLanded = 1;
    std::vector<Ray> rays;
    /// For each mask: those of its 1s that belong to no ray. With the
    /// rays' own bits, these make up exactly the mask that the program made.

    std::array<Mask, 3> strayBits{};
    /// The row that the search is working on, between two rows while it moves.
    double band = 0;
    /// For each Role: whether the mask on show is the argument that is being built.
    std::array<bool, 3> joined{};
    std::array<bool, 3> shifted{};
    /// Whether the motion is over, so that a verdict such as "dead end" can be shown.
    bool settled = true;
};

/// `t` runs from 0 to 1. Steps that are not neighbours have no motion between them.
Pose poseBetween(const BoardState& before, const BoardState& after, double t);

/// All that the board and its bits are painted from.
struct BoardScene {
    Pose pose;
    BoardLayout layout;
    Theme theme;
    /// Where the mouse or the keyboard's cursor points.
    std::optional<QPointF> pointer;
    /// Whether a wrong step is on show, beside what it should have been.
    bool compares() const { return pose.settled && pose.shown.discrepancy; }
    /// Where a bit stands in its row. Bits off the board crowd together beside it.
    QRectF cellOf(BitRow row, double bit) const;
    /// Whether the pointer is on that ray, on its queen or on its bit.
    bool isLit(const Ray& ray) const;
};

inline BitRow bitRowOf(Role attack) {
    return static_cast<BitRow>(attack);
}

/// How many columns to the right a mask carries a bit with each row: the slant of its mark.
double slopeOnScreen(const BoardScene& scene, Role attack);

}  // namespace bitqueens
