#include "making/refuter.h"

#include <array>
#include <cstdlib>
#include <span>

#include "count/open_squares.h"

namespace bitqueens::making {
namespace {

struct EmptyRow {
    int row;
    Mask free;
};

using Rows = std::span<const EmptyRow>;

/// The row with the fewest free squares, or the only square left in some column.
EmptyRow tightestChoice(Rows rows) {
    EmptyRow tightest = rows.front();
    int fewest = kMaxSize + 1;
    counting::ColumnUse use;
    for (const EmptyRow& row : rows) {
        use.add(row.free);
        if (const int squares = std::popcount(row.free); squares < fewest) {
            fewest = squares;
            tightest = row;
        }
    }
    if (std::popcount(use.once) < std::ssize(rows)) return {tightest.row, 0};
    const Mask forced = lowestBit(use.byOneRow());
    for (const EmptyRow& row : rows) {
        if ((row.free & forced) != 0) return {row.row, forced};
    }
    return tightest;
}

/// Whether every way on from this queen is a dead end. False also when the calls run out.
bool leadsNowhere(Rows rows, int queenRow, Mask queen, Count& callsLeft) {
    if (callsLeft == 0) return false;
    --callsLeft;

    std::array<EmptyRow, kMaxSize> store;
    std::size_t left = 0;
    for (const auto& [row, free] : rows) {
        if (row == queenRow) continue;
        const Mask safe = free & ~counting::attackedBy(queen, std::abs(row - queenRow));
        if (safe == 0) return true;
        store[left++] = {row, safe};
    }
    if (left == 0) return false;

    const Rows rest(store.data(), left);
    const EmptyRow choice = tightestChoice(rest);
    for (Mask untried = choice.free; untried != 0; untried &= untried - 1) {
        if (!leadsNowhere(rest, choice.row, lowestBit(untried), callsLeft)) return false;
    }
    return true;
}

}  // namespace

bool provesUnusable(const Board& board, Square square, Count calls) {
    std::vector<EmptyRow> rows(board.size());
    for (int row = 0; row < board.size(); ++row) rows[row] = {row, board.openColumns(row)};
    return leadsNowhere(rows, square.row, bitAt(square.column), calls);
}

}  // namespace bitqueens::making
