#include "drift.h"

#include <bitqueens/typed_run.h>

#include <algorithm>

namespace bitqueens {
namespace {

/// The middle of a wide board, where no edge and no `& all` gets in the way.
constexpr int kProbeBit = 8;

std::optional<int> movementTo(Mask result) {
    return std::has_single_bit(result) ? std::optional(bitIndex(result) - kProbeBit) : std::nullopt;
}

}  // namespace

double Drift::after(double distance) const {
    return first * std::min(distance, 1.0) + later * std::max(distance - 1, 0.0);
}

Drift driftOf(const Search& search, Hole hole) {
    std::optional<Interpreter> wide;
    if (const TypedRun* typed = search.typed())
        wide.emplace(typed->interpreter.program(), Board(2 * kProbeBit), search.rules().bit0);
    const auto next = [&](Masks masks, Mask p) {
        return wide ? wide->value(hole, wide->variables(0, masks, 0, p))
                    : maskFor(hole, search.advance(masks, p));
    };
    const Mask bit = bitAt(kProbeBit);
    const auto only = [&](Hole which) { return which == hole ? bit : 0; };
    const std::optional<int> first = movementTo(next({}, bit));
    const std::optional<int> later =
        movementTo(next({only(Hole::Row), only(Hole::Ld), only(Hole::Rd)}, 0));
    return {first.value_or(0), later.value_or(first.value_or(0)),
            !first   ? 0
            : !later ? 1
                     : kMaxSize};
}

Mask maskFor(Hole hole, const Masks& masks) {
    return hole == Hole::Row ? masks.row : hole == Hole::Ld ? masks.ld : masks.rd;
}

}  // namespace bitqueens
