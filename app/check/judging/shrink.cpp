#include "judging/shrink.h"

#include <algorithm>

namespace bitqueens::check {
namespace {

using Fails = std::function<bool(const Board&)>;

/// The board one size smaller that starts at `corner`.
Board cropped(const Board& board, Square corner) {
    Board smaller(board.size() - 1);
    for (const Square square : smaller.squaresWith(Cell::Open)) {
        smaller.set(square, board.at({square.row + corner.row, square.column + corner.column}));
    }
    return smaller;
}

bool cropOnce(Board& board, const Fails& fails) {
    if (board.size() == 1) return false;
    for (const Square corner : {Square{0, 0}, Square{0, 1}, Square{1, 0}, Square{1, 1}}) {
        if (const Board smaller = cropped(board, corner); fails(smaller)) {
            board = smaller;
            return true;
        }
    }
    return false;
}

/// Tries to block the open squares, `group` of them at a time. Returns whether it blocked any.
bool blockInGroups(Board& board, std::size_t group, const Fails& fails) {
    const std::vector<Square> open = board.squaresWith(Cell::Open);
    bool blocked = false;
    for (std::size_t first = 0; first < open.size(); first += group) {
        Board tighter = board;
        for (std::size_t i = first; i < std::min(first + group, open.size()); ++i) {
            tighter.set(open[i], Cell::Blocked);
        }
        if (!fails(tighter)) continue;
        board = tighter;
        blocked = true;
    }
    return blocked;
}

}  // namespace

void shrink(Board board, const Fails& fails) {
    while (cropOnce(board, fails)) continue;
    for (int group = board.size() / 2; group > 1; group /= 2) blockInGroups(board, group, fails);
    while (blockInGroups(board, 1, fails)) continue;
}

}  // namespace bitqueens::check
