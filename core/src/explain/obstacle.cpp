#include <bitqueens/explain.h>

#include <span>
#include <utility>

#include "solve/find_queens.h"

namespace bitqueens {
namespace {

using Outcome = Solved::Outcome;

/// Opens those of `parts` that the board has no solution without: all at once if it can, and
/// otherwise half by half. Returns false if stopped.
bool shrink(Board& board, std::span<const Square> parts, const std::atomic<bool>* stop) {
    if (parts.empty()) return true;
    Board without = board;
    for (const Square part : parts) without.set(part, Cell::Open);
    const Outcome outcome = findSolution(without, stop).outcome;
    if (outcome == Outcome::Stopped) return false;
    if (outcome == Outcome::None) board = std::move(without);
    if (outcome == Outcome::None || parts.size() == 1) return true;
    const std::size_t half = parts.size() / 2;
    return shrink(board, parts.first(half), stop) && shrink(board, parts.subspan(half), stop);
}

}  // namespace

std::optional<Board> obstacleOf(const Board& board, const std::atomic<bool>* stop) {
    const std::optional<PlainReason> reason = plainReason(board);
    const bool fewLines = reason && reason->kind == PlainReason::Kind::FewLines;
    // With one block fewer, such a board is beyond the matching and the search alike.
    if (fewLines && !solving::isSoonRefuted(solving::openRowsOf(board)))
        return partsBehind(*reason, board);
    Board obstacle = reason && !fewLines ? partsBehind(*reason, board) : board;
    if (findSolution(obstacle, stop).outcome != Outcome::None) return std::nullopt;
    // Blocks go first, since one pin can stand for many of them.
    for (const Cell cell : {Cell::Blocked, Cell::Pinned}) {
        if (!shrink(obstacle, obstacle.squaresWith(cell), stop)) return std::nullopt;
    }
    return obstacle;
}

}  // namespace bitqueens
