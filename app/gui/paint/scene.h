#pragma once

#include <optional>

#include "comparison.h"
#include "listing.h"
#include "pose.h"
#include "stage_layout.h"

namespace bitqueens {

/// All that the board and its bits are painted from.
struct Scene {
    Board board;
    Pose pose;
    StageLayout layout;
    Theme theme;
    /// Where the mouse or the keyboard's cursor points.
    std::optional<QPointF> pointer;
    /// While a question is open, the marks that would answer it are left out.
    bool concealed = false;
    std::shared_ptr<const Comparison> comparison;

    /// Whether the search stands at the call that `comparison` is of.
    bool compares() const;
    /// Where a bit stands in its row. Bits off the board crowd together beside it.
    QRectF cellOf(BitRow row, double bit) const;
    /// Whether the pointer is on that ray, on its queen or on its bit.
    bool isLit(const Ray& ray) const;
};

inline BitRow bitRowOf(Attack attack) {
    return static_cast<BitRow>(attack);
}

/// How many columns to the right a mask carries a bit with each row: the slant of its mark.
double slopeOnScreen(const Scene& scene, Attack attack);

}  // namespace bitqueens
