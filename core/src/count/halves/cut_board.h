// The board as the method cuts it, and the ways to share its columns between the halves.
#pragma once

#include <array>

#include "count/halves/words.h"
#include "count/open_squares.h"

namespace bitqueens::counting::halves {

/// The open squares of a half, a mask to a row, from the board's edge inwards.
using HalfRows = std::array<Mask, kMostRows>;

/// Two halves of `n / 2` rows, with a row between them if n is odd.
class CutBoard {
public:
    /// Cuts between columns instead, if that gives fewer halves to list.
    explicit CutBoard(const OpenSquares& open);

    int size() const { return size_; }
    int rowsInHalf() const { return size_ / 2; }
    bool hasMiddleRow() const { return size_ % 2 == 1; }

    const HalfRows& top() const { return top_; }
    const HalfRows& bottom() const { return bottom_; }
    Mask middle() const { return middle_; }

    /// The columns in which each half has an open square.
    Mask topReach() const { return topReach_; }
    Mask bottomReach() const { return bottomReach_; }

    /// How many of mirroring, flipping, a half turn and doing nothing leave the board as it is.
    int symmetries() const;

    /// Those symmetries sort the splits of the columns into classes with equal counts. Gives the
    /// size of the class for one split in each, and 0 for the others. A split that gives a half a
    /// column out of its reach gets 0 too.
    int weightOf(Mask topColumns, Mask bottomColumns) const;

private:
    int size_;
    HalfRows top_{};
    HalfRows bottom_{};
    Mask middle_ = 0;
    Mask topReach_ = 0;
    Mask bottomReach_ = 0;
    bool mirrors_ = false;
    bool flips_ = false;
    bool turns_ = false;
};

}  // namespace bitqueens::counting::halves
