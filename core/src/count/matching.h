#pragma once

#include <bitqueens/bits.h>

#include <span>

namespace bitqueens::counting {

/// Whether each row can have a column of its own, diagonals aside. It cannot if some k rows share
/// fewer than k columns, which a search would learn only by trying every order of them.
bool eachRowGetsAColumn(std::span<const Mask> rows);

}  // namespace bitqueens::counting
