#include "search/attacks.h"

#include <algorithm>
#include <cstdlib>

namespace bitqueens {

bool attacks(Square a, Square b) {
    const int down = std::abs(a.row - b.row);
    const int across = std::abs(a.column - b.column);
    return a != b && (down == 0 || across == 0 || down == across);
}

std::vector<Clash> clashesAmong(const std::vector<Square>& queens) {
    std::vector<Clash> clashes;
    for (auto queen = queens.begin(); queen != queens.end(); ++queen) {
        const auto attacker =
            std::find_if(std::make_reverse_iterator(queen), queens.rend(),
                         [&](Square earlier) { return attacks(earlier, *queen); });
        if (attacker != queens.rend()) clashes.emplace_back(*attacker, *queen);
    }
    return clashes;
}

Board withAttacksBlocked(Board board) {
    for (const Square pin : board.squaresWith(Cell::Pinned)) {
        for (const Square square : board.squaresWith(Cell::Open)) {
            if (attacks(pin, square)) board.set(square, Cell::Blocked);
        }
    }
    return board;
}

}  // namespace bitqueens
