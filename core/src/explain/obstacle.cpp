#include <bitqueens/explain.h>
#include <bitqueens/solve.h>

#include <span>
#include <utility>

namespace bitqueens {
namespace {

using Outcome = Solved::Outcome;

bool needsBlock(const PlainReason& reason, Square block) {
    if (reason.kind == PlainReason::Kind::EmptyColumn) return hasBit(reason.columns, block.column);
    return hasBit(reason.rows, block.row) && !hasBit(reason.columns, block.column);
}

/// Only the blocks and pins that the reason speaks of.
Board boardOf(const PlainReason& reason, const Board& board) {
    Board kept(board.size());
    for (const Square block : board.squaresWith(Cell::Blocked)) {
        if (needsBlock(reason, block)) kept.set(block, Cell::Blocked);
    }
    for (const Square pin : reason.pins) kept.set(pin, Cell::Pinned);
    return kept;
}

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
    Board obstacle = reason ? boardOf(*reason, board) : board;
    if (findSolution(obstacle, stop).outcome != Outcome::None) return std::nullopt;
    // Blocks go first, since one pin can stand for many of them.
    for (const Cell cell : {Cell::Blocked, Cell::Pinned}) {
        if (!shrink(obstacle, obstacle.squaresWith(cell), stop)) return std::nullopt;
    }
    return obstacle;
}

}  // namespace bitqueens
