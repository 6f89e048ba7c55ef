#pragma once

#include "analysis/symmetry.h"
#include "support/random_boards.h"

namespace bitqueens::test {

inline Board blockedBoard(Random& random, int n, int percent) {
    Board board(n);
    for (const Square square : board.squaresWith(Cell::Open)) {
        if (pick(random, 1, 100) <= percent) board.set(square, Cell::Blocked);
    }
    return board;
}

/// The board in which each square is like the first of its images.
inline Board symmetricUnder(Symmetry symmetry, Board board) {
    const int n = board.size();
    for (int i = 0; i < n * n; ++i) {
        const Square square{i / n, i % n};
        for (Square image = imageOf(square, symmetry, n); image != square;
             image = imageOf(image, symmetry, n)) {
            board.set(image, board.at(square));
        }
    }
    return board;
}

}  // namespace bitqueens::test
