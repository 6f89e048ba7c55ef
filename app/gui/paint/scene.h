#pragma once

#include <optional>

#include "listing.h"
#include "pose.h"
#include "stage_layout.h"

namespace bitqueens {

/// All that the board and its bits are painted from.
struct Scene {
    Pose pose;
    StageLayout layout;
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
double slopeOnScreen(const Scene& scene, Role attack);

}  // namespace bitqueens
