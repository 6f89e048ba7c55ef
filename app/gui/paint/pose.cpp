#include "pose.h"

#include <algorithm>
#include <cmath>

namespace bitqueens {
namespace {

/// The parts of a placement, each 0 before it and 1 after.
enum Part { Drop, JoinRow, JoinLd, JoinRd, ShiftLd, ShiftRd, Descend, PartCount };
using Placement = std::array<double, PartCount>;

/// Parts with the same number move together.
constexpr std::array<int, PartCount> kPhaseOf = {0, 1, 1, 1, 2, 3, 4};
constexpr std::array<Part, 3> kJoinOf = {JoinRow, JoinLd, JoinRd};
/// A column needs no shift: it reaches the next row as the search does.
constexpr std::array<Part, 3> kGrowthOf = {Descend, ShiftLd, ShiftRd};
constexpr Placement kPlaced = {1, 1, 1, 1, 1, 1, 1};

Placement placementAt(const Search& search) {
    Instruction at = search.instruction();
    if (search.rules().fault == Fault::NoBrackets) {
        // The mask only changes at the `|`, which now comes last and brings p in already shifted.
        switch (at) {
            case Instruction::ShiftLd: at = Instruction::JoinRow; break;
            case Instruction::JoinLd:
            case Instruction::ShiftRd: at = Instruction::ShiftLd; break;
            case Instruction::JoinRd: at = Instruction::ShiftRd; break;
            default: break;
        }
    }
    const auto done = [at](Instruction part) {
        return at >= part && at < Instruction::Resume ? 1. : 0.;
    };
    return {done(Instruction::JoinRow),
            done(Instruction::JoinRow),
            done(Instruction::JoinLd),
            done(Instruction::JoinRd),
            done(Instruction::ShiftLd),
            done(Instruction::ShiftRd),
            0};
}

/// Plays the phases that differ one after another; going back plays them in reverse.
Placement blend(const Placement& from, const Placement& to, double t) {
    if (to < from) return blend(to, from, 1 - t);
    std::vector<int> phases;
    for (int part = 0; part < PartCount; ++part) {
        if (from[part] != to[part]) phases.push_back(kPhaseOf[part]);
    }
    phases.erase(std::unique(phases.begin(), phases.end()), phases.end());

    Placement now = from;
    for (int part = 0; part < PartCount; ++part) {
        const auto turn = std::ranges::find(phases, kPhaseOf[part]) - phases.begin();
        const double x =
            std::clamp(t * static_cast<double>(phases.size()) - static_cast<double>(turn), 0., 1.);
        now[part] = std::lerp(from[part], to[part], x * x * (3 - 2 * x));
    }
    return now;
}

/// The pose of call k of `source`, part of the way through placing its queen.
Pose poseOf(const Search& source, int k, const Placement& placement, const Search& shown) {
    Pose pose{.shown = shown, .band = k + placement[Descend]};
    const Fault fault = source.rules().fault;
    for (int row = 0; row <= k; ++row) {
        const std::optional<Mask> p = source.frame(row).p;
        if (row == k && (!p || placement[Drop] == 0)) break;
        pose.queens.push_back(bitIndex(*p));
        pose.lastQueenLanded = row == k ? placement[Drop] : 1;
        for (const Attack attack : kAttacks) {
            if (attack == Attack::Rd && fault == Fault::NoRd) continue;
            const auto i = static_cast<std::size_t>(attack);
            pose.rays.push_back({attack, row, bitIndex(*p), k - row + placement[kGrowthOf[i]],
                                 row == k ? placement[kJoinOf[i]] : 1, fault});
        }
    }
    for (std::size_t i = 0; i < kAttacks.size() && shown.depth() == k; ++i) {
        if (kAttacks[i] == Attack::Rd && fault == Fault::NoRd) continue;
        pose.joined[i] = placement[kJoinOf[i]] > 0;
        pose.shifted[i] =
            kAttacks[i] != Attack::Row && fault != Fault::NoShifts && placement[kGrowthOf[i]] > 0;
    }
    return pose;
}

Pose movingPose(const Search& before, const Search& after, double t) {
    const bool descending = after.depth() > before.depth();
    const Search& outer = descending ? before : after;
    const Search& inner = descending ? after : before;
    const int k = outer.depth();
    Path path = inner.queens();
    path.resize(k);
    if (inner.depth() > k + 1 || path != outer.queens()) return poseBetween(after, after, 1);

    if (inner.depth() == k) {
        const Placement from = placementAt(before);
        const Placement to = placementAt(after);
        const Search& source = to < from ? before : after;
        return poseOf(source, k, blend(from, to, t), after);
    }

    // A step of a whole queen starts in the branch before this one.
    Search caller = outer;
    if (outer.position().path != inner.queens()) {
        caller.jumpTo({inner.queens(), Instruction::RemoveBit});
    }
    const Placement now = blend(placementAt(caller), kPlaced, descending ? t : 1 - t);
    return poseOf(inner, k, now, now[Descend] > 0.5 ? inner : caller);
}

}  // namespace

std::optional<double> Ray::bend() const {
    return fault == Fault::NoBrackets ? std::optional(1.0) : std::nullopt;
}

double Ray::bitAfter(double distance) const {
    if (attack == Attack::Row || fault == Fault::NoShifts) return bit;
    const double moved = std::min(distance, bend().value_or(distance));
    return (attack == Attack::Ld) != (fault == Fault::SwappedShifts) ? bit + moved : bit - moved;
}

Pose poseBetween(const Search& before, const Search& after, double t) {
    if (t >= 1) return poseOf(after, after.depth(), placementAt(after), after);
    Pose pose = movingPose(before, after, t);
    pose.settled = pose.shown == after;
    return pose;
}

}  // namespace bitqueens
