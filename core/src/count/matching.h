// What a search would learn only by trying every order of the queens, found by matching.
#pragma once

#include <bitqueens/bits.h>

#include <span>
#include <vector>

namespace bitqueens::counting {

/// Whether each row can have a column of its own, diagonals aside. It cannot if some k rows share
/// fewer than k columns.
bool eachRowGetsAColumn(std::span<const Mask> rows);

/// Only those squares that are used in some way of giving each row a column of its own.
std::vector<Mask> matchableSquares(std::span<const Mask> rows);

}  // namespace bitqueens::counting
