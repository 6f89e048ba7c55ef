// What a search would learn only by trying every order of the queens, found by matching.
#pragma once

#include <bitqueens/bits.h>

#include <span>
#include <vector>
#include "count/lines.h"

namespace bitqueens::counting {

/// Whether each row can have a column of its own, diagonals aside. It cannot if some k rows share
/// fewer than k columns.
bool eachRowGetsAColumn(std::span<const Mask> rows);

/// Only those squares that are used in some way of giving each row a column of its own.
std::vector<Mask> matchableSquares(std::span<const Mask> rows);

// No two queens share a line, so a board whose squares lie on fewer than n lines has no solution.

/// Fewer lines than there are rows, which pass through all of these squares; or none if it finds
/// no such lines. It tries every two directions of which at least one is a diagonal.
std::vector<BoardLine> tooFewLinesThrough(std::span<const Mask> rows);

/// Whether the columns or the diagonals cannot go round. It takes under a millisecond.
bool isShortOfLines(std::span<const Mask> rows);

}  // namespace bitqueens::counting
