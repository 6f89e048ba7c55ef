#pragma once

#include <bitqueens/board.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace bitqueens::test {

/// Checks a column for each row square by square, with no mask.
inline bool isSolution(const Board& board, const std::vector<int>& columns) {
    if (std::ssize(columns) != board.size()) return false;
    for (int row = 0; row < board.size(); ++row) {
        const Square queen{row, columns[row]};
        if (!board.contains(queen) || board.at(queen) == Cell::Blocked) return false;
        for (int above = 0; above < row; ++above) {
            const int apart = std::abs(columns[above] - queen.column);
            if (apart == 0 || apart == row - above) return false;
        }
    }
    return std::ranges::all_of(board.squaresWith(Cell::Pinned),
                               [&](Square pin) { return columns[pin.row] == pin.column; });
}

}  // namespace bitqueens::test
