#include "gui/views/board/board_scene.h"

#include <algorithm>
#include <cmath>

namespace bitqueens {
namespace {

/// The parts of a placement, each 0 before it and 1 after.
enum MotionPart { Drop, JoinRow, JoinLd, JoinRd, ShiftLd, ShiftRd, Descend, PartCount };
using Placement = std::array<double, PartCount>;

/// Parts with the same number move together.
constexpr std::array<int, PartCount> kPhaseOf = {0, 1, 1, 1, 2, 3, 4};
constexpr std::array<MotionPart, 3> kJoinOf = {JoinRow, JoinLd, JoinRd};
/// A column needs no shift: it reaches the next row as the search does.
constexpr std::array<MotionPart, 3> kGrowthOf = {Descend, ShiftLd, ShiftRd};
constexpr Placement kPlaced = {1, 1, 1, 1, 1, 1, 1};

Placement placementAt(const BoardState& state) {
    const auto& [row, ld, rd] = state.masks;
    const auto done = [](bool is) { return is ? 1. : 0.; };
    return {done(row.joined),
            done(row.joined),
            done(ld.joined),
            done(rd.joined),
            done(ld.shifted),
            done(rd.shifted),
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
void addMask(Pose& pose, Role attack, const BoardState& source, int k, const Placement& placement) {
    const auto i = static_cast<std::size_t>(attack);
    const Drift drift = source.masks[i].drift;
    const double joined = placement[kJoinOf[i]];
    // `row` has no shift of its own, so it is complete as soon as the queen joins it.
    const double completed = attack == Role::Row ? joined : placement[kGrowthOf[i]];
    const double growth = drift == Drift{} ? placement[kGrowthOf[i]] : completed;

    std::vector<Mask> masks;
    for (int row = 0; row <= k; ++row) masks.push_back(maskFor(attack, source.rows[row].masks));
    if (completed > 0.5)
        masks.push_back(
            maskFor(attack, source.depth() > k ? source.rows[k + 1].masks : source.next));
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
Pose poseOf(const BoardState& source, int k, const Placement& placement, const BoardState& shown) {
    Pose pose{.shown = shown, .band = k + placement[Descend]};
    for (int row = 0; row <= k; ++row) {
        const std::optional<Mask> p = source.rows[row].p;
        if (row == k && (!p || placement[Drop] == 0)) break;
        pose.queens.push_back(bitIndex(*p));
        pose.lastQueenLanded = row == k ? placement[Drop] : 1;
    }
    for (const Role attack : kMaskRoles) addMask(pose, attack, source, k, placement);
    std::ranges::stable_sort(pose.rays, {}, &Ray::row);
    return pose;
}

/// The state in which the caller of `inner` has picked its square, and not yet placed its queen.
BoardState callerOf(const BoardState& inner, const BoardState& like) {
    BoardState caller = like;
    caller.rows.assign(inner.rows.begin(), inner.rows.end() - 1);
    caller.phase = BoardState::Phase::Searching;
    caller.discrepancy.reset();
    for (BoardState::MaskState& mask : caller.masks) mask.joined = mask.shifted = false;
    return caller;
}

}  // namespace

Pose poseBetween(const BoardState& before, const BoardState& after, double t) {
    const bool descending = after.depth() > before.depth();
    const BoardState& outer = descending ? before : after;
    const BoardState& inner = descending ? after : before;
    const int k = outer.depth();
    const bool neighbours = inner.depth() <= k + 1 &&
                            std::equal(outer.rows.begin(), outer.rows.end() - 1, inner.rows.begin(),
                                       [](const Frame& a, const Frame& b) { return a.p == b.p; });
    if (t >= 1 || !neighbours) return poseOf(after, after.depth(), placementAt(after), after);
    if (inner.depth() == k) {
        const Placement from = placementAt(before);
        const Placement to = placementAt(after);
        return poseOf(to < from ? before : after, k, blend(from, to, t), after);
    }
    // A step of a whole queen starts in the branch before this one.
    const bool sameBranch = outer.rows[k].p == inner.rows[k].p;
    const BoardState caller = sameBranch ? outer : callerOf(inner, outer);
    const Placement now = blend(placementAt(caller), kPlaced, descending ? t : 1 - t);
    const bool showsInner = now[Descend] > 0.5;
    Pose pose = poseOf(inner, k, now, showsInner ? inner : caller);
    pose.settled = descending ? showsInner : !showsInner && sameBranch;
    return pose;
}

QRectF BoardScene::cellOf(BitRow row, double bit) const {
    const double highest = pose.shown.size() - 1;
    const double past = bit - highest;
    if (past <= 0) return layout.bitCell(row, bit);

    double furthest = 1;
    for (const Ray& other : pose.rays) furthest = std::max(furthest, other.tip() - highest);
    const QRectF room = layout.spill(row);
    const double narrowest = std::min(layout.cell(), 12 * theme.unit);
    const double width = std::clamp(room.width() / furthest, narrowest, layout.cell());
    // While it crosses the edge, a bit narrows from a square's width to its width outside.
    const double near = past < 1 ? (past - 1) * layout.cell() : (past - 1) * width;
    const double far = past * width;
    const double left = layout.highBitsOnLeft() ? room.right() - far : room.left() + near;
    return {left, room.top(), far - near, room.height()};
}

bool BoardScene::isLit(const Ray& ray) const {
    if (!pointer || ray.joined < 1 || ray.lost) return false;
    const std::optional<Square> square = layout.squareAt(*pointer);
    if (!square)
        return layout.showsBits() && ray.tip() >= 0 &&
               cellOf(bitRowOf(ray.attack), ray.tip()).contains(*pointer);
    const int distance = square->row - ray.row;
    const auto bit = static_cast<int>(std::lround(ray.bitAfter(distance)));
    return distance >= 0 && pose.shown.columnOfBit(bit) == square->column;
}

double slopeOnScreen(const BoardScene& scene, Role attack) {
    const double bits =
        std::clamp(scene.pose.shown.masks[static_cast<int>(attack)].drift.later, -1, 1);
    return scene.layout.highBitsOnLeft() ? -bits : bits;
}

}  // namespace bitqueens
