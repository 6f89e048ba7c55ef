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
    const Instruction at = search.instruction();
    if (at < Instruction::JoinRow || at > Instruction::NextRow) return {};

    // An argument is complete once the next instruction belongs to a later one.
    Search next = search;
    if (at != Instruction::NextRow) next.forward();
    const std::optional<Hole> coming = holeOf(next.instruction());
    const auto complete = [&](Hole hole) { return !coming || *coming > hole ? 1. : 0.; };
    return {1,
            1,
            at == Instruction::JoinLd ? 1 : complete(Hole::Ld),
            at == Instruction::JoinRd ? 1 : complete(Hole::Rd),
            complete(Hole::Ld),
            complete(Hole::Rd),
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

/// Follows a queen's bit down through the masks that the program really made, one for each call.
/// Returns her bit in the last of them.
Mask followRay(Ray& ray, const std::vector<Mask>& masks) {
    Mask own = 0;
    for (int distance = 1; ray.row + distance < std::ssize(masks); ++distance) {
        const auto bit = static_cast<int>(ray.bitAfter(distance));
        own = bit >= 0 && bit < kMaxSize ? bitAt(bit) : 0;
        if (distance > ray.drift.rows || (masks[ray.row + distance] & own) != own) {
            ray.lost = true;
            ray.length = distance - 1;
            return 0;
        }
    }
    return own;
}

/// The rays and bits of one mask, for the queens that `pose` has.
void addMask(Pose& pose, Attack attack, const Search& source, int k, const Placement& placement) {
    const auto i = static_cast<std::size_t>(attack);
    const Hole hole = holeOf(attack);
    const Drift drift = pose.drifts[i] = driftOf(source, hole);
    const double joined = placement[kJoinOf[i]];
    // `row` has no shift of its own, so it is complete as soon as the queen joins it.
    const double completed = attack == Attack::Row ? joined : placement[kGrowthOf[i]];
    const double growth = drift == Drift{} ? placement[kGrowthOf[i]] : completed;

    std::vector<Mask> masks;
    for (int row = 0; row <= k; ++row) masks.push_back(maskFor(hole, source.frame(row).masks));
    if (completed > 0.5) {
        const Frame frame = source.frame(k);
        masks.push_back(maskFor(hole, source.depth() > k
                                          ? source.frame(k + 1).masks
                                          : source.advance(frame.masks, frame.p.value())));
    }
    pose.strayBits[i] = masks.back();
    for (int row = 0; row < std::ssize(pose.queens) && drift.rows > 0; ++row) {
        Ray ray{attack, row, pose.queens[row], k - row + growth, row == k ? joined : 1, drift};
        pose.strayBits[i] &= ~followRay(ray, masks);
        pose.rays.push_back(ray);
    }
    pose.joined[i] = pose.shown.depth() == k && joined > 0;
    pose.shifted[i] = pose.shown.depth() == k && completed > 0;
}

/// The pose of call k of `source`, part of the way through placing its queen.
Pose poseOf(const Search& source, int k, const Placement& placement, const Search& shown) {
    Pose pose{.shown = shown, .band = k + placement[Descend]};
    for (int row = 0; row <= k; ++row) {
        const std::optional<Mask> p = source.frame(row).p;
        if (row == k && (!p || placement[Drop] == 0)) break;
        pose.queens.push_back(bitIndex(*p));
        pose.lastQueenLanded = row == k ? placement[Drop] : 1;
    }
    for (const Attack attack : kAttacks) addMask(pose, attack, source, k, placement);
    std::ranges::stable_sort(pose.rays, {}, &Ray::row);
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

Pose poseBetween(const Search& before, const Search& after, double t) {
    if (t >= 1) return poseOf(after, after.depth(), placementAt(after), after);
    Pose pose = movingPose(before, after, t);
    pose.settled = pose.shown == after;
    return pose;
}

}  // namespace bitqueens
