#include <bitqueens/explain.h>

#include <algorithm>

#include "solve/find_queens.h"

namespace bitqueens {
namespace {

using Outcome = Solved::Outcome;

/// A solution that unblocking one square brings back has a queen on that square. So a row's blocks
/// are tried together, as its only open squares. Returns false if stopped.
bool addRescuesInRow(const Board& board, int row, std::vector<Square>& rescues,
                     const std::atomic<bool>* stop) {
    std::vector<Mask> rows = solving::openRowsOf(board);
    rows[row] = 0;
    for (int column = 0; column < board.size(); ++column) {
        const Cell cell = board.at({row, column});
        if (cell == Cell::Pinned) return true;
        if (cell == Cell::Blocked) rows[row] |= bitAt(column);
    }
    for (;;) {
        const Solved solved = solving::findQueens(rows, stop);
        if (solved.outcome != Outcome::Found) return solved.outcome == Outcome::None;
        rescues.push_back({row, solved.queens[row]});
        rows[row] &= ~bitAt(solved.queens[row]);
    }
}

}  // namespace

std::optional<std::vector<Square>> rescuesOf(const Board& board, const std::atomic<bool>* stop) {
    std::vector<Square> rescues;
    for (int row = 0; row < board.size(); ++row) {
        if (!addRescuesInRow(board, row, rescues, stop)) return std::nullopt;
    }
    for (const Square pin : board.squaresWith(Cell::Pinned)) {
        Board without = board;
        without.set(pin, Cell::Open);
        const Outcome outcome = findSolution(without, stop).outcome;
        if (outcome == Outcome::Stopped) return std::nullopt;
        if (outcome == Outcome::Found) rescues.push_back(pin);
    }
    std::ranges::sort(rescues);
    return rescues;
}

}  // namespace bitqueens
