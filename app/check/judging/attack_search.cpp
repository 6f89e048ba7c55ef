#include "judging/attack_search.h"

#include <vector>

namespace bitqueens::check {
namespace {

class AttackSearch {
public:
    AttackSearch(AttackRule attacks, const Board& board, int rows)
        : size_(board.size()), rows_(rows), free_(rows, RowMasks(rows)) {
        for (int row = 0; row < rows; ++row) {
            free_[0][row] = board.openColumns(row);
            for (int column = 0; column < size_; ++column) {
                attacked_.push_back(squaresAttacked(attacks, {row, column}));
            }
        }
    }

    std::optional<Count> count() {
        const Count total = countFrom(0);
        return callsLeft_ > 0 ? std::optional(total) : std::nullopt;
    }

private:
    /// A mask for each row.
    using RowMasks = std::vector<Mask>;

    RowMasks squaresAttacked(AttackRule attacks, Square queen) const {
        RowMasks masks(rows_);
        for (int row = queen.row + 1; row < rows_; ++row) {
            for (int column = 0; column < size_; ++column) {
                if (attacks(queen, {row, column})) masks[row] |= bitAt(column);
            }
        }
        return masks;
    }

    Count countFrom(int row) {
        if (row == rows_ - 1) return std::popcount(free_[row][row]);
        Count total = 0;
        for (Mask rest = free_[row][row]; rest != 0 && --callsLeft_ > 0; rest &= rest - 1) {
            const RowMasks& attacked = attacked_[row * size_ + bitIndex(rest)];
            for (int later = row + 1; later < rows_; ++later) {
                free_[row + 1][later] = free_[row][later] & ~attacked[later];
            }
            total += countFrom(row + 1);
        }
        return total;
    }

    int size_;
    int rows_;
    int callsLeft_ = 20'000'000;
    /// By the queen's square, row by row.
    std::vector<RowMasks> attacked_;
    /// By the number of queens placed.
    std::vector<RowMasks> free_;
};

}  // namespace

std::optional<Count> countUnder(AttackRule attacks, const Board& board, int rows, StopFlag stop) {
    throwIfStopped(stop);
    return rows == 0 ? 1 : AttackSearch(attacks, board, rows).count();
}

}  // namespace bitqueens::check
