// A bipartite matching by augmenting paths.
#include "count/matching.h"

#include <array>

namespace bitqueens::counting {
namespace {

class Matching {
public:
    /// Gives each row a column, moving earlier rows if need be. False if that cannot be done.
    bool addAll(std::span<const Mask> rows) {
        for (const Mask squares : rows) {
            tried_ = 0;
            if (!seat(squares)) return false;
        }
        return true;
    }

    /// For each taken column, the squares of the row that has it.
    const std::array<Mask, kMaxSize>& holders() const { return holders_; }

private:
    bool seat(Mask squares) {
        if (const Mask spare = squares & ~taken_; spare != 0) {
            taken_ |= lowestBit(spare);
            holders_[bitIndex(spare)] = squares;
            return true;
        }
        const Mask untried = squares & ~tried_;
        tried_ |= untried;
        for (Mask rest = untried; rest != 0; rest &= rest - 1) {
            Mask& holder = holders_[bitIndex(rest)];
            if (!seat(holder)) continue;
            holder = squares;
            return true;
        }
        return false;
    }

    std::array<Mask, kMaxSize> holders_{};
    Mask taken_ = 0;
    Mask tried_ = 0;
};

}  // namespace

bool eachRowGetsAColumn(std::span<const Mask> rows) {
    return Matching().addAll(rows);
}

// A row can move to another column if the rows that it pushes on can come round to its own.
std::vector<Mask> matchableSquares(std::span<const Mask> rows) {
    const int size = static_cast<int>(rows.size());
    std::vector<Mask> matchable(size);
    Matching matching;
    if (!matching.addAll(rows)) return matchable;
    std::array<Mask, kMaxSize> reached = matching.holders();
    for (int via = 0; via < size; ++via) {
        for (int from = 0; from < size; ++from) {
            if (hasBit(reached[from], via)) reached[from] |= reached[via];
        }
    }
    for (int row = 0; row < size; ++row) {
        // Rows with the same squares can swap, so any of their columns serves.
        int own = 0;
        while (matching.holders()[own] != rows[row]) ++own;
        for (Mask rest = rows[row]; rest != 0; rest &= rest - 1) {
            if (hasBit(reached[bitIndex(rest)], own)) matchable[row] |= lowestBit(rest);
        }
    }
    return matchable;
}

}  // namespace bitqueens::counting
