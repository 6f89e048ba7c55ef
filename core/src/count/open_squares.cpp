#include "count/open_squares.h"

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace bitqueens::counting {

void placeQueen(std::span<Mask> rows, Square queen) {
    const Mask p = bitAt(queen.column);
    for (int row = 0; row < std::ssize(rows); ++row) {
        rows[row] &= row == queen.row ? p : ~attackedBy(p, std::abs(row - queen.row));
    }
}

Board boardOfRows(std::span<const Mask> rows) {
    Board board(static_cast<int>(rows.size()));
    for (const Square square : board.squaresWith(Cell::Open)) {
        if (!hasBit(rows[square.row], square.column)) board.set(square, Cell::Blocked);
    }
    return board;
}

OpenSquares::OpenSquares(const Board& board) : size_(board.size()) {
    for (int row = 0; row < size_; ++row) rows_[row] = board.openColumns(row);
    placeForcedQueens();
}

bool OpenSquares::hasEmptyRowOrColumn() const {
    const auto end = rows_.begin() + size_;
    return std::find(rows_.begin(), end, Mask{0}) != end || columnUse().once != lowBits(size_);
}

bool OpenSquares::isInvariantUnder(Symmetry symmetry) const {
    for (int row = 0; row < size_; ++row) {
        for (Mask rest = rows_[row]; rest != 0; rest &= rest - 1) {
            if (!isOpen(imageOf({row, bitIndex(rest)}, symmetry, size_))) return false;
        }
    }
    return true;
}

std::vector<Symmetry> OpenSquares::symmetries() const {
    std::vector<Symmetry> keeping;
    std::ranges::copy_if(kSymmetries, std::back_inserter(keeping),
                         [this](Symmetry symmetry) { return isInvariantUnder(symmetry); });
    return keeping;
}

OpenSquares OpenSquares::imageUnder(Symmetry symmetry) const {
    OpenSquares image = *this;
    image.rows_ = {};
    for (int row = 0; row < size_; ++row) {
        for (Mask rest = rows_[row]; rest != 0; rest &= rest - 1) {
            const Square square = imageOf({row, bitIndex(rest)}, symmetry, size_);
            image.rows_[square.row] |= bitAt(square.column);
        }
    }
    return image;
}

// One forced queen can force another, in any row, so go round until nothing is new.
void OpenSquares::placeForcedQueens() {
    Mask filledRows = 0;
    for (bool again = true; again;) {
        again = false;
        const Mask singleRowColumns = columnUse().byOneRow();
        for (int row = 0; row < size_; ++row) {
            const Mask squares = rows_[row];
            const Mask forced =
                squares == lowestBit(squares) ? squares : squares & singleRowColumns;
            if (forced == 0 || hasBit(filledRows, row)) continue;
            place({row, bitIndex(forced)});
            filledRows |= bitAt(row);
            again = true;
        }
    }
}

ColumnUse OpenSquares::columnUse() const {
    ColumnUse use;
    for (int row = 0; row < size_; ++row) use.add(rows_[row]);
    return use;
}

}  // namespace bitqueens::counting
