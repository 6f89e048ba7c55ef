#include "solutions/ordered_solutions.h"

#include <algorithm>
#include <utility>

#include "count/branching.h"
#include "count/few_lines.h"
#include "count/listers.h"
#include "stop.h"

namespace bitqueens::counting {
namespace {

constexpr Count kMostInALeaf = 4096;
constexpr std::size_t kMostLeaves = 8;
constexpr std::size_t kMostBranches = 1 << 15;

/// It gives up soon after it has more than a leaf holds. Nothing if stopped.
std::optional<std::vector<Path>> someSolutions(const OpenSquares& open,
                                               const CountOptions& options) {
    std::vector<Path> solutions;
    if (isShortOfLines(open.rows())) return solutions;
    Monitor monitor(options, 1, 0);
    WorkMeter meter(monitor);
    const auto add = [&](std::span<const Mask> queens) {
        std::ranges::transform(queens, solutions.emplace_back(queens.size()).begin(), bitIndex);
        if (solutions.size() > kMostInALeaf) monitor.abandon();
    };
    listTightest(open, add, meter);
    if (monitor.abandoned() && solutions.size() <= kMostInALeaf) return std::nullopt;
    return solutions;
}

}  // namespace

OrderedSolutions::OrderedSolutions(const Board& board)
    : open_(board), mirrored_(open_.isMirrorSymmetric()) {}

bool OrderedSolutions::visitFrom(Count first, const Visitor& visit, const std::atomic<bool>* stop) {
    Walk walk{first, visit, {.stop = stop}};
    walkBranch({}, open_, walk);
    return !walk.stopped;
}

bool OrderedSolutions::walkBranch(const Path& prefix, const OpenSquares& open, Walk& walk) {
    walk.stopped = stopRequested(walk.options.stop);
    if (walk.stopped) return false;
    const Count before = walk.passed;
    const Count unwanted = walk.first - std::min(walk.first, before);
    Branch branch = known(prefix);
    // To go a little past what is known is quicker than a count. The root's count would save none.
    if (!branch.exact && !prefix.empty() && unwanted > branch.atLeast + kMostInALeaf) {
        const std::optional<Count> count = countSolutions(boardOfRows(open.rows()), walk.options);
        walk.stopped = !count;
        if (!count) return false;
        branch = {*count, true};
        remember(prefix, branch);
    }
    if (branch.exact && branch.atLeast <= unwanted) {
        walk.passed += branch.atLeast;
        return true;
    }
    if (branch.atLeast <= kMostInALeaf) {
        if (const Leaf* leaf = leafAt(prefix, open, walk)) return walkLeaf(*leaf, walk);
        if (walk.stopped) return false;
    }
    const bool finished = walkChildren(prefix, open, walk);
    remember(prefix, {walk.passed - before, finished});
    return finished;
}

bool OrderedSolutions::walkChildren(const Path& prefix, const OpenSquares& open, Walk& walk) {
    const int row = static_cast<int>(prefix.size());
    Path longer = prefix;
    longer.push_back(0);
    for (Mask rest = open.inRow(row); rest != 0; rest &= rest - 1) {
        longer.back() = bitIndex(rest);
        const std::optional<OpenSquares> child = withQueen(open, {row, longer.back()});
        if (child && !walkBranch(longer, *child, walk)) return false;
    }
    return true;
}

bool OrderedSolutions::walkLeaf(const Leaf& leaf, Walk& walk) {
    for (const Path& queens : leaf.solutions) {
        const Count index = walk.passed++;
        if (index >= walk.first && !walk.visit(queens, index)) return false;
    }
    return true;
}

const OrderedSolutions::Leaf* OrderedSolutions::leafAt(const Path& prefix, const OpenSquares& open,
                                                       Walk& walk) {
    const auto kept = std::ranges::find(leaves_, prefix, &Leaf::prefix);
    if (kept != leaves_.end()) {
        leaves_.splice(leaves_.begin(), leaves_, kept);
        return &leaves_.front();
    }
    std::optional<std::vector<Path>> found = someSolutions(open, walk.options);
    walk.stopped = !found;
    if (!found) return nullptr;
    std::vector<Path>& solutions = *found;
    const bool whole = solutions.size() <= kMostInALeaf;
    remember(prefix, {solutions.size(), whole});
    if (!whole) return nullptr;

    std::ranges::sort(solutions);
    if (leaves_.size() == kMostLeaves) leaves_.pop_back();
    leaves_.push_front({prefix, std::move(solutions)});
    return &leaves_.front();
}

OrderedSolutions::Branch OrderedSolutions::known(const Path& prefix) const {
    const auto found = branches_.find(keyOf(prefix));
    return found == branches_.end() ? Branch{} : found->second;
}

void OrderedSolutions::remember(const Path& prefix, Branch branch) {
    // The smallest branches are the quickest to count again.
    for (Count small = kMostInALeaf; branches_.size() >= kMostBranches; small *= 2) {
        std::erase_if(branches_, [&](const auto& entry) { return entry.second.atLeast <= small; });
    }
    Branch& entry = branches_[keyOf(prefix)];
    entry = {std::max(entry.atLeast, branch.atLeast), entry.exact || branch.exact};
}

Path OrderedSolutions::keyOf(const Path& prefix) const {
    if (!mirrored_) return prefix;
    Path image = prefix;
    for (int& column : image) column = open_.size() - 1 - column;
    return std::min(prefix, image);
}

}  // namespace bitqueens::counting
