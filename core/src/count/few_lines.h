// No two queens share a line, so a board whose squares lie on fewer than n lines has no solution.
#pragma once

#include <span>
#include <vector>

#include "count/lines.h"

namespace bitqueens::counting {

/// Fewer lines than there are rows, which pass through all of these squares; or none if it finds
/// no such lines. It tries every two directions of which at least one is a diagonal.
std::vector<BoardLine> tooFewLinesThrough(std::span<const Mask> rows);

/// Whether the columns or the diagonals cannot go round. It takes under a millisecond.
bool isShortOfLines(std::span<const Mask> rows);

}  // namespace bitqueens::counting
