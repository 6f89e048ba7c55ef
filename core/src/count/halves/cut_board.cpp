#include "count/halves/cut_board.h"

#include <utility>

namespace bitqueens::counting::halves {
namespace {

using Rows = std::array<Mask, kLargestBoard>;

Rows transposed(const Rows& rows, int n) {
    Rows columns{};
    for (int row = 0; row < n; ++row) {
        for (Mask rest = rows[row]; rest != 0; rest &= rest - 1) {
            columns[bitIndex(rest)] |= bitAt(row);
        }
    }
    return columns;
}

/// The halves there would be if queens did not attack. Whole numbers, so every machine agrees.
Count looseHalves(const Rows& rows, int n) {
    Count tops = 1;
    Count bottoms = 1;
    for (int row = 0; row < n / 2; ++row) {
        tops *= std::popcount(rows[row]);
        bottoms *= std::popcount(rows[n - 1 - row]);
    }
    return (tops + bottoms) * (n % 2 == 1 ? std::popcount(rows[n / 2]) : 1);
}

HalfRows mirrored(HalfRows rows, int n) {
    for (Mask& row : rows) row = reversedBits(row, n);
    return rows;
}

}  // namespace

CutBoard::CutBoard(const OpenSquares& open) : size_(open.size()) {
    Rows rows{};
    for (int row = 0; row < size_; ++row) rows[row] = open.inRow(row);
    const Rows columns = transposed(rows, size_);
    if (looseHalves(columns, size_) < looseHalves(rows, size_)) rows = columns;

    for (int row = 0; row < rowsInHalf(); ++row) {
        top_[row] = rows[row];
        bottom_[row] = rows[size_ - 1 - row];
        topReach_ |= top_[row];
        bottomReach_ |= bottom_[row];
    }
    if (hasMiddleRow()) middle_ = rows[rowsInHalf()];

    const bool middleMirrors = middle_ == reversedBits(middle_, size_);
    mirrors_ =
        middleMirrors && top_ == mirrored(top_, size_) && bottom_ == mirrored(bottom_, size_);
    flips_ = top_ == bottom_;
    turns_ = middleMirrors && top_ == mirrored(bottom_, size_);
}

int CutBoard::symmetries() const {
    return 1 + int{mirrors_} + int{flips_} + int{turns_};
}

int CutBoard::weightOf(Mask topColumns, Mask bottomColumns) const {
    if ((topColumns & ~topReach_) != 0 || (bottomColumns & ~bottomReach_) != 0) return 0;
    if (symmetries() == 1) return 1;
    using Split = std::pair<Mask, Mask>;
    const Split split{topColumns, bottomColumns};
    const Split mirror{reversedBits(topColumns, size_), reversedBits(bottomColumns, size_)};
    const std::array<std::pair<bool, Split>, 3> images{{{mirrors_, mirror},
                                                        {flips_, {split.second, split.first}},
                                                        {turns_, {mirror.second, mirror.first}}}};
    int unchanged = 1;
    for (const auto& [isSymmetry, image] : images) {
        if (!isSymmetry) continue;
        if (image < split) return 0;
        if (image == split) ++unchanged;
    }
    return symmetries() / unchanged;
}

}  // namespace bitqueens::counting::halves
