#include "analysis/explain.h"

#include <algorithm>
#include <span>
#include <utility>

#include "analysis/solve.h"
#include "count/matching.h"
#include "count/open_squares.h"
#include "search/attacks.h"

namespace bitqueens {
namespace {

using Kind = PlainReason::Kind;
using Outcome = Solved::Outcome;

using RowMasks = std::vector<Mask>;

RowMasks unblockedRows(const Board& board) {
    RowMasks rows(board.size(), lowBits(board.size()));
    for (const Square block : board.squaresWith(Cell::Blocked)) {
        rows[block.row] &= ~bitAt(block.column);
    }
    return rows;
}

RowMasks withoutAttacks(RowMasks rows, const std::vector<Square>& pins) {
    for (const Square pin : pins) counting::placeQueen(rows, pin);
    return rows;
}

Mask columnsOf(const RowMasks& rows, Mask chosen) {
    Mask columns = 0;
    for (; chosen != 0; chosen &= chosen - 1) columns |= rows[bitIndex(chosen)];
    return columns;
}

bool eachGetsAColumn(const RowMasks& rows, Mask chosen) {
    RowMasks some;
    for (; chosen != 0; chosen &= chosen - 1) some.push_back(rows[bitIndex(chosen)]);
    return counting::eachRowGetsAColumn(some);
}

std::optional<PlainReason> shortage(const RowMasks& rows) {
    const int size = static_cast<int>(rows.size());
    const Mask all = lowBits(size);
    for (int row = 0; row < size; ++row) {
        if (rows[row] == 0) return PlainReason{Kind::EmptyRow, bitAt(row), 0, {}};
    }
    if (const Mask empty = all & ~columnsOf(rows, all); empty != 0) {
        return PlainReason{Kind::EmptyColumn, 0, lowestBit(empty), {}};
    }
    if (eachGetsAColumn(rows, all)) return std::nullopt;

    // Once no row can be spared, k rows are left that share k - 1 columns.
    Mask crowded = all;
    for (int row = size - 1; row >= 0; --row) {
        if (!eachGetsAColumn(rows, crowded & ~bitAt(row))) crowded &= ~bitAt(row);
    }
    return PlainReason{Kind::CrowdedRows, crowded, columnsOf(rows, crowded), {}};
}

std::vector<Square> squaresOff(const std::vector<BoardLine>& lines, const RowMasks& rows) {
    const int size = static_cast<int>(rows.size());
    std::vector<Square> off;
    for (int row = 0; row < size; ++row) {
        for (Mask rest = rows[row]; rest != 0; rest &= rest - 1) {
            const Square square{row, bitIndex(rest)};
            const auto passes = [&](Direction direction) {
                return std::ranges::binary_search(lines, lineThrough(square, direction, size));
            };
            if (std::ranges::none_of(kDirections, passes)) off.push_back(square);
        }
    }
    return off;
}

std::optional<PlainReason> lineShortage(const RowMasks& rows) {
    std::vector<BoardLine> lines = counting::tooFewLinesThrough(rows);
    if (const RowMasks usable = counting::matchableSquares(rows); lines.empty() && usable != rows)
        lines = counting::tooFewLinesThrough(usable);
    if (lines.empty()) return std::nullopt;
    return PlainReason{.kind = Kind::FewLines, .lines = lines};
}

bool holds(const PlainReason& reason, const RowMasks& rows) {
    if (reason.kind == Kind::FewLines)
        return squaresOff(reason.lines, counting::matchableSquares(rows)).empty();
    if (reason.kind == Kind::EmptyColumn) {
        return std::ranges::none_of(rows, [&](Mask row) { return (row & reason.columns) != 0; });
    }
    return (columnsOf(rows, reason.rows) & ~reason.columns) == 0;
}

PlainReason withPinsNeeded(PlainReason reason, const RowMasks& unblocked,
                           const std::vector<Square>& pins) {
    reason.pins = pins;
    for (const Square pin : pins) {
        std::vector<Square> others = reason.pins;
        std::erase(others, pin);
        if (holds(reason, withoutAttacks(unblocked, others))) reason.pins = std::move(others);
    }
    return reason;
}

bool needsBlock(const PlainReason& reason, Square block) {
    if (reason.kind == Kind::EmptyColumn) return hasBit(reason.columns, block.column);
    return hasBit(reason.rows, block.row) && !hasBit(reason.columns, block.column);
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

/// A solution that unblocking one square brings back has a queen on that square. So a row's blocks
/// are tried together, as its only open squares. Returns false if stopped.
bool addRescuesInRow(const Board& board, int row, std::vector<Square>& rescues,
                     const std::atomic<bool>* stop) {
    std::vector<Mask> rows = openRowsOf(board);
    rows[row] = 0;
    for (int column = 0; column < board.size(); ++column) {
        const Cell cell = board.at({row, column});
        if (cell == Cell::Pinned) return true;
        if (cell == Cell::Blocked) rows[row] |= bitAt(column);
    }
    for (;;) {
        const Solved solved = findQueens(rows, stop);
        if (solved.outcome != Outcome::Found) return solved.outcome == Outcome::None;
        rescues.push_back({row, solved.queens[row]});
        rows[row] &= ~bitAt(solved.queens[row]);
    }
}

}  // namespace

std::optional<PlainReason> plainReason(const Board& board) {
    if (board.size() == 2 || board.size() == 3) return PlainReason{};
    const std::vector<Square> pins = board.squaresWith(Cell::Pinned);
    if (const std::vector<Clash> clashes = clashesAmong(pins); !clashes.empty()) {
        return PlainReason{Kind::PinsClash, 0, 0, {clashes.front().first, clashes.front().second}};
    }
    const RowMasks unblocked = unblockedRows(board);
    for (const auto find : {shortage, lineShortage}) {
        std::optional<PlainReason> reason = find(unblocked);
        if (!reason && !pins.empty()) {
            reason = find(withoutAttacks(unblocked, pins));
            if (reason) reason = withPinsNeeded(*reason, unblocked, pins);
        }
        if (!reason) continue;
        if (reason->kind == Kind::FewLines)
            reason->unusable = squaresOff(reason->lines, withoutAttacks(unblocked, reason->pins));
        return reason;
    }
    return std::nullopt;
}

Board partsBehind(const PlainReason& reason, const Board& board) {
    Board kept(board.size());
    std::vector<Square> blocks = board.squaresWith(Cell::Blocked);
    if (reason.kind != Kind::FewLines) {
        std::erase_if(blocks, [&](Square block) { return !needsBlock(reason, block); });
    } else if (reason.unusable.empty()) {
        RowMasks blocked = unblockedRows(board);
        for (Mask& row : blocked) row ^= lowBits(board.size());
        blocks = squaresOff(reason.lines, blocked);
    }
    for (const Square block : blocks) kept.set(block, Cell::Blocked);
    for (const Square pin : reason.pins) kept.set(pin, Cell::Pinned);
    return kept;
}

std::optional<Board> obstacleOf(const Board& board, const std::atomic<bool>* stop) {
    const std::optional<PlainReason> reason = plainReason(board);
    const bool fewLines = reason && reason->kind == PlainReason::Kind::FewLines;
    // With one block fewer, such a board is beyond the matching and the search alike.
    if (fewLines && !isQuicklyRefuted(openRowsOf(board))) return partsBehind(*reason, board);
    Board obstacle = reason && !fewLines ? partsBehind(*reason, board) : board;
    if (findSolution(obstacle, stop).outcome != Outcome::None) return std::nullopt;
    // Blocks go first, since one pin can stand for many of them.
    for (const Cell cell : {Cell::Blocked, Cell::Pinned}) {
        if (!shrink(obstacle, obstacle.squaresWith(cell), stop)) return std::nullopt;
    }
    return obstacle;
}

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
