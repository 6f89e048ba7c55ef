#pragma once

#include <bitqueens/board.h>

#include <array>
#include <cstdint>
#include <span>

namespace bitqueens::solving {

/// The rows that have no queen yet, and the squares still free in them.
class UnfilledRows {
public:
    /// Where each row's queen may stand; bit c is column c.
    explicit UnfilledRows(std::span<const Mask> rows);

    bool empty() const { return count_ == 0; }
    /// In no particular order.
    std::span<const Mask> free() const { return std::span(free_).first(count_); }
    /// The row that `free()[place]` belongs to.
    int rowAt(int place) const { return rows_[place]; }

    /// Both go on to place every queen that is then forced, and write the column of each that they
    /// place into `queens`. They return false at a dead end.
    bool place(Square queen, std::span<int> queens);
    bool placeForced(std::span<int> queens);
    void close(Square square) { free_[placeOf(square.row)] &= ~bitAt(square.column); }

private:
    int placeOf(int row) const;

    int count_;
    std::array<Mask, kMaxSize> free_{};
    std::array<std::uint8_t, kMaxSize> rows_{};
};

}  // namespace bitqueens::solving
