#pragma once

#include <bitqueens/board.h>

#include <array>
#include <span>
#include <vector>

#include "analysis/symmetry.h"

namespace bitqueens::counting {

/// The squares that a queen on `p` attacks in a row that is `apart` rows from hers.
constexpr Mask attackedBy(Mask p, int apart) {
    return p | p << apart | p >> apart;
}

/// Closes the rest of her row and all that she attacks. On a closed square she empties the row.
void placeQueen(std::span<Mask> rows, Square queen);

/// With every other square blocked.
Board boardOfRows(std::span<const Mask> rows);

/// The columns that at least one, and at least two, of some rows can use.
struct ColumnUse {
    Mask once = 0;
    Mask twice = 0;

    void add(Mask row) {
        twice |= once & row;
        once |= row;
    }
    Mask byOneRow() const { return once & ~twice; }
};

/// A board as the counting methods see it: where each row's queen may stand.
class OpenSquares {
public:
    /// Starts with `placeForcedQueens`, which covers the pins.
    explicit OpenSquares(const Board& board);

    int size() const { return size_; }
    /// Bit c is column c.
    Mask inRow(int row) const { return rows_[row]; }
    bool isOpen(Square square) const { return hasBit(rows_[square.row], square.column); }
    std::span<const Mask> rows() const { return std::span(rows_).first(size_); }

    bool hasEmptyRowOrColumn() const;
    /// Whether swapping left and right changes nothing.
    bool isMirrorSymmetric() const { return isInvariantUnder(Symmetry::MirrorLeftRight); }
    bool isInvariantUnder(Symmetry symmetry) const;
    /// Those that map it to itself, in the order of `kSymmetries`.
    std::vector<Symmetry> symmetries() const;
    OpenSquares imageUnder(Symmetry symmetry) const;

    void close(Square square) { rows_[square.row] &= ~bitAt(square.column); }
    void place(Square queen) { placeQueen(std::span(rows_).first(size_), queen); }
    /// Places a queen on each square that is the last of its row or column.
    void placeForcedQueens();

    bool operator==(const OpenSquares&) const = default;

private:
    ColumnUse columnUse() const;

    int size_;
    std::array<Mask, kMaxSize> rows_{};
};

}  // namespace bitqueens::counting
