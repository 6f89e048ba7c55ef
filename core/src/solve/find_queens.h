#pragma once

#include <bitqueens/solve.h>

#include <span>

namespace bitqueens::solving {

/// Where each row's queen may stand; bit c is column c.
std::vector<Mask> openRowsOf(const Board& board);

/// `findSolution` for a board that is given as such rows.
Solved findQueens(std::span<const Mask> rows, const std::atomic<bool>* stop);

/// Whether a short search shows that there is none, with no help from the diagonals' matching.
bool isSoonRefuted(std::span<const Mask> rows);

}  // namespace bitqueens::solving
