#include <bitqueens/solution_list.h>
#include <bitqueens/symmetry.h>

#include <algorithm>
#include <array>
#include <compare>

#include "solutions/ordered_solutions.h"

namespace bitqueens {
namespace {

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
        const auto keptBy = std::ranges::count_if(symmetries_, [&](Symmetry symmetry) {
            return std::is_eq(imageOrder(queens, symmetry));
        });
        ListedSolution entry{queens, index + 1, static_cast<int>(std::ssize(symmetries_) / keptBy)};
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

}  // namespace bitqueens
