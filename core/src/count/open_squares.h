#pragma once

#include <bitqueens/board.h>

#include <array>

namespace bitqueens::counting {

/// A board as the counting methods see it: where each row's queen may stand.
class OpenSquares {
public:
    /// Also closes every square that is attacked by a pin, or by the only square left in a row.
    explicit OpenSquares(const Board& board);

    int size() const { return size_; }
    /// Bit c is column c.
    Mask inRow(int row) const { return rows_[row]; }

    bool hasEmptyRowOrColumn() const;
    /// Whether swapping left and right changes nothing.
    bool isMirrorSymmetric() const;

private:
    void closeAttackedBy(Square queen);

    int size_;
    std::array<Mask, kMaxSize> rows_{};
};

}  // namespace bitqueens::counting
