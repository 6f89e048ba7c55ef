#pragma once

#include <bitqueens/bits.h>

#include <compare>
#include <vector>

namespace bitqueens {

/// Counted from 0, from the top left.
struct Square {
    int row = 0;
    int column = 0;

    auto operator<=>(const Square&) const = default;
};

enum class Cell { Open, Blocked, Pinned };

/// A size, blocked squares and pinned queens. Pins may attack each other: there is then no
/// solution.
class Board {
public:
    /// An open board. Throws std::invalid_argument unless 1 <= size <= kMaxSize.
    explicit Board(int size);
    Board() : Board(8) {}

    int size() const { return static_cast<int>(rows_.size()); }
    bool contains(Square square) const;

    /// Both throw std::out_of_range for a square off the board.
    Cell at(Square square) const;
    void set(Square square, Cell cell);

    /// The squares that hold `cell`, row by row.
    std::vector<Square> squaresWith(Cell cell) const;
    int countOf(Cell cell) const;

    /// Where a row's queen may stand; bit c is column c. A pin closes the rest of its row.
    Mask openColumns(int row) const;

    /// A board of another size that keeps what fits of this one's top left corner.
    Board resized(int size) const;

    bool operator==(const Board&) const = default;

private:
    struct Row {
        Mask blocked = 0;
        Mask pinned = 0;

        bool operator==(const Row&) const = default;
    };

    Mask columnsWith(int row, Cell cell) const;
    void requireOnBoard(Square square) const;

    std::vector<Row> rows_;
};

}  // namespace bitqueens
