// The solutions that a block keeps out are those with a queen on it. So in the map of the board on
// which one row's blocks and open squares have traded places, that row holds the gains of its
// blocks.
#include "analysis/gains.h"

#include <algorithm>

namespace bitqueens {

std::optional<HeatFigures> gainsOf(const Board& board, const MapSource& mapOf) {
    const int n = board.size();
    HeatFigures gains(n);
    for (int row = 0; row < n; ++row) {
        Board traded = board;
        bool pinned = false;
        for (int column = 0; column < n; ++column) {
            const Cell cell = board.at({row, column});
            pinned = pinned || cell == Cell::Pinned;
            traded.set({row, column}, cell == Cell::Blocked ? Cell::Open : Cell::Blocked);
        }
        if (pinned || traded.openColumns(row) == 0) continue;
        const std::optional<HeatFigures> map = mapOf(traded);
        if (!map) return std::nullopt;
        for (int i = row * n; i < (row + 1) * n; ++i) gains.squares[i] = map->squares[i];
        gains.unknown[row] = map->unknown[row];
        gains.exact = gains.exact && map->exact;
    }
    return gains;
}

std::vector<Square> costliestBlocks(const Board& board, const HeatFigures& gains) {
    const double most = std::ranges::max(gains.squares);
    std::vector<Square> blocks = board.squaresWith(Cell::Blocked);
    std::erase_if(blocks, [&](Square block) { return most == 0 || gains.at(block) != most; });
    return blocks;
}

}  // namespace bitqueens
