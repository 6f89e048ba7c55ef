// Queens as chess has them, square by square.
#pragma once

#include <bitqueens/board.h>

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

namespace bitqueens {

using Clash = std::pair<Square, Square>;

/// Whether two different squares share a row, a column or a diagonal.
inline bool attacks(Square a, Square b) {
    const int down = std::abs(a.row - b.row);
    const int across = std::abs(a.column - b.column);
    return a != b && (down == 0 || across == 0 || down == across);
}

/// For each queen that an earlier one in the list attacks, one such pair: with the latest of them.
inline std::vector<Clash> clashesAmong(const std::vector<Square>& queens) {
    std::vector<Clash> clashes;
    for (auto queen = queens.begin(); queen != queens.end(); ++queen) {
        const auto attacker =
            std::find_if(std::make_reverse_iterator(queen), queens.rend(),
                         [&](Square earlier) { return attacks(earlier, *queen); });
        if (attacker != queens.rend()) clashes.emplace_back(*attacker, *queen);
    }
    return clashes;
}

/// The board with the open squares that its pins attack blocked. It has the same solutions.
inline Board withAttacksBlocked(Board board) {
    for (const Square pin : board.squaresWith(Cell::Pinned)) {
        for (const Square square : board.squaresWith(Cell::Open)) {
            if (attacks(pin, square)) board.set(square, Cell::Blocked);
        }
    }
    return board;
}

}  // namespace bitqueens
