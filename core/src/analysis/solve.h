// Is there a solution?
#pragma once

#include <bitqueens/search.h>

#include <atomic>
#include <span>

namespace bitqueens {

struct Solved {
    enum class Outcome { Found, None, Stopped };

    Outcome outcome = Outcome::Stopped;
    Path queens;
};

/// Some solution, quickly, at any size. The same board always gives the same one.
Solved findSolution(const Board& board, const std::atomic<bool>* stop = nullptr);

/// Where each row's queen may stand; bit c is column c.
std::vector<Mask> openRowsOf(const Board& board);

/// `findSolution` for a board that is given as such rows.
Solved findQueens(std::span<const Mask> rows, const std::atomic<bool>* stop);

/// Whether a short search shows that there is none, with no help from the diagonals' matching.
bool isQuicklyRefuted(std::span<const Mask> rows);

}  // namespace bitqueens
