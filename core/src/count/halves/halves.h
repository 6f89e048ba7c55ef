// Meet in the middle: list the ways to fill each half of the board, and count the pairs that fit.
#pragma once

#include "count/open_squares.h"
#include "count/tasks.h"

namespace bitqueens::counting {

/// Whether the board is small enough for the method's words and for its memory.
bool halvesFits(const OpenSquares& open);

/// Cuts the count of a board that fits into tasks. The cut depends on the board alone. The method
/// finds the board's symmetries itself, and builds its tables inside the tasks.
Tasks halvesTasks(const OpenSquares& open);

/// About how many nanoseconds those tasks take on one thread.
double halvesCost(const OpenSquares& open);

}  // namespace bitqueens::counting
