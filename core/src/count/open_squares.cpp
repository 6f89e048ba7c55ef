#include "count/open_squares.h"

#include <cstdlib>

namespace bitqueens::counting {

OpenSquares::OpenSquares(const Board& board) : size_(board.size()) {
    for (int row = 0; row < size_; ++row) rows_[row] = board.openColumns(row);

    // One forced queen can force another, in any row, so go round until nothing is new.
    Mask forcedRows = 0;
    for (bool again = true; again;) {
        again = false;
        for (int row = 0; row < size_; ++row) {
            if (hasBit(forcedRows, row) || !std::has_single_bit(rows_[row])) continue;
            closeAttackedBy({row, bitIndex(rows_[row])});
            forcedRows |= bitAt(row);
            again = true;
        }
    }
}

bool OpenSquares::hasEmptyRowOrColumn() const {
    Mask columns = 0;
    for (int row = 0; row < size_; ++row) {
        if (rows_[row] == 0) return true;
        columns |= rows_[row];
    }
    return columns != lowBits(size_);
}

bool OpenSquares::isMirrorSymmetric() const {
    for (int row = 0; row < size_; ++row) {
        if (rows_[row] != reversedBits(rows_[row], size_)) return false;
    }
    return true;
}

void OpenSquares::closeAttackedBy(Square queen) {
    const Mask column = bitAt(queen.column);
    for (int row = 0; row < size_; ++row) {
        const int apart = std::abs(row - queen.row);
        if (apart != 0) rows_[row] &= ~(column | column << apart | column >> apart);
    }
}

}  // namespace bitqueens::counting
