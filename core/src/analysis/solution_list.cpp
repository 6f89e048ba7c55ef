#include "analysis/solution_list.h"

#include <algorithm>
#include <array>
#include <compare>
#include <functional>
#include <list>
#include <map>
#include <stdexcept>

#include "analysis/symmetry.h"
#include "count/listers.h"
#include "count/matching.h"
#include "count/open_squares.h"
#include "count/pieces.h"
#include "count/tasks.h"
#include "stop.h"

namespace bitqueens {
namespace counting {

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

/// A board's solutions in lexicographic order, from any of them on. It passes over a whole branch
/// by counting it, and lists and sorts only a branch that has few solutions: a leaf.
class OrderedSolutions {
public:
    /// Is given a solution and its index, and says whether it wants the next.
    using Visitor = std::function<bool(const Path& queens, Count index)>;

    explicit OrderedSolutions(const Board& board)
        : open_(board), mirrored_(open_.isMirrorSymmetric()) {}

    /// False if stopped.
    bool visitFrom(Count first, const Visitor& visit, const std::atomic<bool>* stop) {
        Walk walk{first, visit, {.stop = stop}};
        walkBranch({}, open_, walk);
        return !walk.stopped;
    }

private:
    struct Branch {
        Count atLeast = 0;
        bool exact = false;
    };

    struct Leaf {
        Path prefix;
        std::vector<Path> solutions;
    };

    struct Walk {
        Count first;
        const Visitor& visit;
        CountOptions options;
        /// The solutions that have been visited or passed over.
        Count passed = 0;
        bool stopped = false;
    };

    // A branch is named by the queens of its top rows. Each walk returns whether the walk goes on.
    bool walkBranch(const Path& prefix, const OpenSquares& open, Walk& walk) {
        walk.stopped = stopRequested(walk.options.stop);
        if (walk.stopped) return false;
        const Count before = walk.passed;
        const Count unwanted = walk.first - std::min(walk.first, before);
        Branch branch = known(prefix);
        // To go a little past what is known is quicker than a count. The root's count would save
        // none.
        if (!branch.exact && !prefix.empty() && unwanted > branch.atLeast + kMostInALeaf) {
            const std::optional<Count> count =
                countSolutions(boardOfRows(open.rows()), walk.options);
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

    bool walkChildren(const Path& prefix, const OpenSquares& open, Walk& walk) {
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

    static bool walkLeaf(const Leaf& leaf, Walk& walk) {
        for (const Path& queens : leaf.solutions) {
            const Count index = walk.passed++;
            if (index >= walk.first && !walk.visit(queens, index)) return false;
        }
        return true;
    }

    /// Null if the branch has too many solutions, or if the walk was stopped.
    const Leaf* leafAt(const Path& prefix, const OpenSquares& open, Walk& walk) {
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

    Branch known(const Path& prefix) const {
        const auto found = branches_.find(keyOf(prefix));
        return found == branches_.end() ? Branch{} : found->second;
    }

    void remember(const Path& prefix, Branch branch) {
        // The smallest branches are the quickest to count again.
        for (Count small = kMostInALeaf; branches_.size() >= kMostBranches; small *= 2) {
            std::erase_if(branches_,
                          [&](const auto& entry) { return entry.second.atLeast <= small; });
        }
        Branch& entry = branches_[keyOf(prefix)];
        entry = {std::max(entry.atLeast, branch.atLeast), entry.exact || branch.exact};
    }

    /// The same for a branch and its mirror image, if the board is its own.
    Path keyOf(const Path& prefix) const {
        if (!mirrored_) return prefix;
        Path image = prefix;
        for (int& column : image) column = open_.size() - 1 - column;
        return std::min(prefix, image);
    }

    OpenSquares open_;
    bool mirrored_;
    std::map<Path, Branch> branches_;
    /// The latest first.
    std::list<Leaf> leaves_;
};

}  // namespace counting

namespace {

using namespace counting;

/// Classes between two checkpoints, at first.
constexpr Count kFirstSpacing = 256;
constexpr std::size_t kMostCheckpoints = 1 << 16;
/// After this many solutions that begin no class, it is worth asking whether any class is left.
constexpr Count kLongGap = 1 << 14;

/// How a solution's image compares with the solution.
std::strong_ordering imageOrder(const Path& queens, Symmetry symmetry) {
    const int n = static_cast<int>(queens.size());
    std::array<int, kMaxSize> image;
    for (int row = 0; row < n; ++row) {
        const Square square = imageOf({row, queens[row]}, symmetry, n);
        image[square.row] = square.column;
    }
    const auto [own, other] = std::mismatch(queens.begin(), queens.end(), image.begin());
    return own == queens.end() ? std::strong_ordering::equal : *other <=> *own;
}

// Burnside's lemma: the number of classes is the mean, over the symmetries, of the solutions that
// each leaves as they are. For the identity that is the count; the others are far smaller searches.

/// `open` is invariant under the symmetry, and stays so, since each queen is placed with all her
/// images.
Count countInvariantUnder(Symmetry symmetry, const OpenSquares& open, WorkMeter& meter) {
    constexpr int kFewestChoicesToMatch = 5;
    const std::optional<int> row = tightestUndecidedRow(open);
    if (!row) return 1;
    const Mask choices = open.inRow(*row);
    if (std::popcount(choices) >= kFewestChoicesToMatch && !eachRowGetsAColumn(open.rows())) {
        return 0;
    }
    Count total = 0;
    for (Mask rest = choices; rest != 0 && meter.carryOn(open.size()); rest &= rest - 1) {
        const Square queen{*row, bitIndex(rest)};
        OpenSquares child = open;
        for (Square image = imageOf(queen, symmetry, open.size()); image != queen;
             image = imageOf(image, symmetry, open.size())) {
            child.place(image);
        }
        if (const auto next = withQueen(child, queen))
            total += countInvariantUnder(symmetry, *next, meter);
    }
    return total;
}

}  // namespace

/// With bit 0 on the right it works on the mirrored board, so the order is always lexicographic.
class SolutionList::State {
public:
    State(const Board& board, BitOrder bit0, bool grouped)
        : mirrored_(bit0 == BitOrder::Right),
          board_(mirrored_ ? imageOf(board, Symmetry::MirrorLeftRight) : board),
          symmetries_(symmetriesOf(board_)),
          grouped_(grouped && symmetries_.size() > 1),
          solutions_(board_) {}

    std::optional<std::vector<ListedSolution>> page(Count first, std::size_t most,
                                                    const std::atomic<bool>* stop) {
        if (grouped_) return pageOfClasses(first, most, stop);
        std::vector<ListedSolution> page;
        const auto add = [&](const Path& queens, Count index) {
            page.push_back(entryOf(queens, index));
            return page.size() < most;
        };
        if (!solutions_.visitFrom(first, add, stop)) return std::nullopt;
        return page;
    }

private:
    /// No count tells how many classes begin in a branch, so this scans from a checkpoint.
    std::optional<std::vector<ListedSolution>> pageOfClasses(Count first, std::size_t most,
                                                             const std::atomic<bool>* stop) {
        std::vector<ListedSolution> page;
        if (classes_ && first >= *classes_) return page;
        const Count checkpoint = std::min<Count>(first / spacing_, checkpoints_.size() - 1);
        Count next = checkpoint * spacing_;
        Count gap = 0;
        const auto scan = [&](const Path& queens, Count index) {
            if (beginsAClass(queens)) {
                gap = 0;
                noteClass(next, index);
                if (next++ >= first) page.push_back(entryOf(queens, index));
            } else if (++gap == kLongGap && !classes_) {
                classes_ = countUnique(board_, {.stop = stop});
            }
            return page.size() < most && classes_ != next;
        };
        if (!solutions_.visitFrom(checkpoints_[checkpoint], scan, stop)) return std::nullopt;
        return page;
    }

    void noteClass(Count classIndex, Count solutionIndex) {
        if (classIndex != checkpoints_.size() * spacing_) return;
        checkpoints_.push_back(solutionIndex);
        if (checkpoints_.size() < kMostCheckpoints) return;
        for (std::size_t i = 0; i < kMostCheckpoints / 2; ++i)
            checkpoints_[i] = checkpoints_[2 * i];
        checkpoints_.resize(kMostCheckpoints / 2);
        spacing_ *= 2;
    }

    bool beginsAClass(const Path& queens) const {
        return std::none_of(symmetries_.begin() + 1, symmetries_.end(), [&](Symmetry symmetry) {
            return std::is_lt(imageOrder(queens, symmetry));
        });
    }

    ListedSolution entryOf(const Path& queens, Count index) const {
        const auto stabilizerSize = std::ranges::count_if(symmetries_, [&](Symmetry symmetry) {
            return std::is_eq(imageOrder(queens, symmetry));
        });
        ListedSolution entry{queens, index + 1,
                             static_cast<int>(std::ssize(symmetries_) / stabilizerSize)};
        if (mirrored_) {
            for (int& column : entry.queens) column = board_.size() - 1 - column;
        }
        return entry;
    }

    bool mirrored_;
    Board board_;
    std::vector<Symmetry> symmetries_;
    bool grouped_;
    counting::OrderedSolutions solutions_;

    /// The index of the solution that begins every `spacing_`th class.
    std::vector<Count> checkpoints_{0};
    Count spacing_ = kFirstSpacing;
    std::optional<Count> classes_;
};

SolutionList::SolutionList(const Board& board, BitOrder bit0, bool grouped)
    : state_(std::make_unique<State>(board, bit0, grouped)) {}

SolutionList::~SolutionList() = default;

std::optional<std::vector<ListedSolution>> SolutionList::page(Count first, int most,
                                                              const std::atomic<bool>* stop) {
    if (most <= 0) return std::vector<ListedSolution>{};
    return state_->page(first, most, stop);
}

std::optional<Count> countUnique(const Board& board, const CountOptions& options) {
    if (options.part.of != 1) throw std::invalid_argument("classes cannot be counted in parts");
    const std::optional<Count> solutions = countSolutions(board, options);
    if (solutions.value_or(0) <= 1) return solutions;

    const OpenSquares open(board);
    const CountOptions quiet{.stop = options.stop};
    Monitor monitor(quiet, 1, 0);
    WorkMeter meter(monitor);
    const std::vector<Symmetry> symmetries = symmetriesOf(board);
    Count kept = solutions.value_or(0);
    for (const Symmetry symmetry : std::span(symmetries).subspan(1)) {
        kept = checkedSum(kept, countInvariantUnder(symmetry, open, meter));
    }
    if (monitor.abandoned()) return std::nullopt;
    return kept / symmetries.size();
}

}  // namespace bitqueens
