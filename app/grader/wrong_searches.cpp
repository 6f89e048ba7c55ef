#include "grader/wrong_searches.h"

#include <bitqueens/board.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <vector>

#include "analysis/solution_list.h"
#include "grader/report.h"
#include "grader/test_set.h"

namespace bitqueens::check {

// Counts the ways to place a queen in each row, under any rule of who attacks whom.
namespace {

/// Whether a queen on `upper` rules out `lower`, a square in a later row.
using AttackRule = bool (*)(Square upper, Square lower);

class AttackSearch {
public:
    AttackSearch(AttackRule attacks, const Board& board, int rows)
        : size_(board.size()), rows_(rows), free_(rows, RowMasks(rows)) {
        for (int row = 0; row < rows; ++row) {
            free_[0][row] = board.openColumns(row);
            for (int column = 0; column < size_; ++column) {
                attacked_.push_back(squaresAttacked(attacks, {row, column}));
            }
        }
    }

    std::optional<Count> count() {
        const Count total = countFrom(0);
        return callsLeft_ > 0 ? std::optional(total) : std::nullopt;
    }

private:
    /// A mask for each row.
    using RowMasks = std::vector<Mask>;

    RowMasks squaresAttacked(AttackRule attacks, Square queen) const {
        RowMasks masks(rows_);
        for (int row = queen.row + 1; row < rows_; ++row) {
            for (int column = 0; column < size_; ++column) {
                if (attacks(queen, {row, column})) masks[row] |= bitAt(column);
            }
        }
        return masks;
    }

    Count countFrom(int row) {
        if (row == rows_ - 1) return std::popcount(free_[row][row]);
        Count total = 0;
        for (Mask rest = free_[row][row]; rest != 0 && --callsLeft_ > 0; rest &= rest - 1) {
            const RowMasks& attacked = attacked_[row * size_ + bitIndex(rest)];
            for (int later = row + 1; later < rows_; ++later) {
                free_[row + 1][later] = free_[row][later] & ~attacked[later];
            }
            total += countFrom(row + 1);
        }
        return total;
    }

    int size_;
    int rows_;
    int callsLeft_ = 20'000'000;
    /// By the queen's square, row by row.
    std::vector<RowMasks> attacked_;
    /// By the number of queens placed.
    std::vector<RowMasks> free_;
};

/// Fills the top `rows` rows. Nothing if that takes more than some millions of calls.
std::optional<Count> countUnder(AttackRule attacks, const Board& board, int rows, StopFlag stop) {
    throwIfStopped(stop);
    return rows == 0 ? 1 : AttackSearch(attacks, board, rows).count();
}

using enum Mistake;
using WrongSearches = std::vector<WrongSearch>;

int down(Square upper, Square lower) {
    return lower.row - upper.row;
}

int sideways(Square upper, Square lower) {
    return std::abs(lower.column - upper.column);
}

bool sameColumn(Square upper, Square lower) {
    return upper.column == lower.column;
}

bool sameDiagonal(Square upper, Square lower) {
    return sideways(upper, lower) == down(upper, lower);
}

bool queensAttack(Square upper, Square lower) {
    return sameColumn(upper, lower) || sameDiagonal(upper, lower);
}

WrongSearch attacking(Mistake mistake, AttackRule rule, int rowsLeftOut = 0) {
    return {mistake, [=](const Test& test, StopFlag stop) -> std::optional<Answer> {
                return countUnder(rule, test.board, test.board.size() - rowsLeftOut, stop);
            }};
}

WrongSearches wrongAttacks() {
    using S = Square;
    return {
        attacking(NoColumns, sameDiagonal),
        attacking(NoDiagonals, sameColumn),
        attacking(OneDiagonal, [](S a, S b) { return queensAttack(a, b) && b.column <= a.column; }),
        attacking(OneDiagonal, [](S a, S b) { return queensAttack(a, b) && b.column >= a.column; }),
        attacking(NextRowOnly,
                  [](S a, S b) { return sideways(a, b) <= (down(a, b) == 1 ? 1 : 0); }),
        attacking(FindsNone, [](S a, S b) { return sideways(a, b) <= 1; }),
        attacking(ShiftedBeforeJoining,
                  [](S a, S b) { return sameColumn(a, b) || sideways(a, b) == down(a, b) - 1; }),
        attacking(AbsoluteDifference,
                  [](S a, S b) {
                      return queensAttack(a, b) ||
                             std::abs(a.row - a.column) == std::abs(b.row - b.column);
                  }),
        attacking(StopsOneRowEarly, queensAttack, 1),
    };
}

/// The right search on a misread board. `seesBlock` tells how each square is read.
WrongSearch reading(Mistake mistake, const std::function<bool(const Board&, Square)>& seesBlock) {
    return {mistake, [=](const Test& test, StopFlag stop) -> std::optional<Answer> {
                Board seen(test.board.size());
                for (const Square square : seen.squaresWith(Cell::Open)) {
                    if (seesBlock(test.board, square)) seen.set(square, Cell::Blocked);
                }
                if (seen == test.board) return test.expected;
                if (seen.size() > kLargestTestSize) return std::nullopt;
                return rightCount(seen, stop);
            }};
}

bool isBlocked(const Board& board, Square square) {
    return board.contains(square) && board.at(square) == Cell::Blocked;
}

Mask blocksIn(const Board& board, int row) {
    return lowBits(board.size()) & ~board.openColumns(row);
}

WrongSearch readingShifted(Mistake mistake, int rows, int columns) {
    return reading(mistake, [=](const Board& board, Square square) {
        return isBlocked(board, {square.row + rows, square.column + columns});
    });
}

/// Takes n × n characters in a row, with or without the line end that follows n.
WrongSearch readingLineEnds(bool takesFirstLineEnd, bool lineEndBlocks) {
    return reading(LineEndsAsSquares, [=](const Board& board, Square square) {
        const int line = board.size() + 1;
        const int place = square.row * board.size() + square.column - (takesFirstLineEnd ? 1 : 0);
        if (place < 0 || place % line == board.size()) return lineEndBlocks;
        return isBlocked(board, {place / line, place % line});
    });
}

/// A signed byte copies its bit 7 into all the higher bits.
WrongSearch readingEightBits(BitOrder bit0, bool isSigned) {
    return reading(BlocksInEightBits, [=](const Board& board, Square square) {
        const auto flipped = [&](int place) {
            return bit0 == BitOrder::Left ? place : board.size() - 1 - place;
        };
        if (flipped(square.column) < 8) return isBlocked(board, square);
        return isSigned && isBlocked(board, {square.row, flipped(7)});
    });
}

WrongSearches wrongReadings() {
    using B = const Board&;
    using S = Square;
    WrongSearches searches{
        reading(IgnoresBlocks, [](B, S) { return false; }),
        reading(SwapsStarsAndDots, [](B b, S s) { return !isBlocked(b, s); }),
        reading(OneBlockPerRow,
                [](B b, S s) { return lowestBit(blocksIn(b, s.row)) == bitAt(s.column); }),
        reading(OneBlockPerRow,
                [](B b, S s) { return highestBit(blocksIn(b, s.row)) == bitAt(s.column); }),
        reading(BlocksCarriedDown,
                [](B b, S s) {
                    while (s.row > 0 && !isBlocked(b, s)) --s.row;
                    return isBlocked(b, s);
                }),
        reading(IgnoresTopRowBlocks, [](B b, S s) { return s.row > 0 && isBlocked(b, s); }),
        reading(IgnoresBottomRowBlocks,
                [](B b, S s) { return s.row < b.size() - 1 && isBlocked(b, s); }),
    };
    for (const bool either : {false, true}) {
        const int step = either ? 1 : -1;
        searches.insert(
            searches.end(),
            {readingShifted(RowOffByOne, step, 0), readingShifted(ColumnOffByOne, 0, step),
             readingLineEnds(either, false), readingLineEnds(either, true),
             readingEightBits(BitOrder::Left, either), readingEightBits(BitOrder::Right, either)});
    }
    return searches;
}

Count countWithTopQueenIn(Mask columns, Board board, StopFlag stop) {
    for (int column = 0; column < board.size(); ++column) {
        if (!hasBit(columns, column)) board.set({0, column}, Cell::Blocked);
    }
    return rightCount(board, stop);
}

/// Tries one half of the top row and the middle column, and counts each so many times.
WrongSearch halving(Mistake mistake, BitOrder side, Count timesHalf, Count timesMiddle) {
    return {mistake, [=](const Test& test, StopFlag stop) -> std::optional<Answer> {
                const int n = test.board.size();
                if (n > kLargestTestSize) return std::nullopt;
                const Mask left = lowBits(n / 2);
                const Mask half = side == BitOrder::Left ? left : reversedBits(left, n);
                const Mask middle = n % 2 == 1 ? bitAt(n / 2) : 0;
                return timesHalf * countWithTopQueenIn(half, test.board, stop) +
                       timesMiddle * countWithTopQueenIn(middle, test.board, stop);
            }};
}

WrongSearches wrongHalves(Task task) {
    WrongSearches searches;
    for (const BitOrder side : {BitOrder::Left, BitOrder::Right}) {
        // With blocks, to halve at all is the mistake, whatever becomes of the middle.
        const bool open = task == Task::Open;
        if (!open) searches.push_back(halving(DoublesHalf, side, 2, 1));
        searches.insert(searches.end(),
                        {halving(open ? MiddleLeftOut : DoublesHalf, side, 2, 0),
                         halving(open ? MiddleDoubled : DoublesHalf, side, 2, 2),
                         halving(HalfNotDoubled, side, 1, 0), halving(HalfNotDoubled, side, 1, 1)});
    }
    return searches;
}

WrongSearch totalling(Mistake mistake, Answer (*printed)(Answer right)) {
    return {mistake, [=](const Test& test, StopFlag) {
                return printed(static_cast<Answer>(test.expected));
            }};
}

template <typename Small>
Answer keptIn(Answer total) {
    return static_cast<Small>(total);
}

WrongSearches wrongTotals() {
    return {
        totalling(StopsAtFirst, [](Answer right) { return std::min<Answer>(right, 1); }),
        totalling(TotalOffByOne, [](Answer right) { return right + 1; }),
        totalling(TotalOffByOne, [](Answer right) { return right - 1; }),
        totalling(TotalDoubled, [](Answer right) { return 2 * right; }),
        totalling(TotalInEightBits, keptIn<std::uint8_t>),
        totalling(TotalInEightBits, keptIn<std::int8_t>),
        totalling(TotalInSixteenBits, keptIn<std::uint16_t>),
        totalling(TotalInSixteenBits, keptIn<std::int16_t>),
    };
}

WrongSearch resizing(int step) {
    return {SizeOffByOne, [=](const Test& test, StopFlag stop) -> std::optional<Answer> {
                const int size = test.board.size() + step;
                if (size > kLargestTestSize) return std::nullopt;
                return size == 0 ? 1 : rightCount(Board(size), stop);
            }};
}

std::optional<Answer> classesOf(const Test& test, StopFlag stop) {
    if (test.board.size() > kLargestTestSize) return std::nullopt;
    const std::optional<Count> classes = countUnique(test.board, {.stop = stop});
    throwIfStopped(stop);
    return classes;
}

WrongSearches allOf(Task task) {
    WrongSearches searches =
        task == Task::Blocked
            ? wrongReadings()
            : WrongSearches{resizing(-1), resizing(1), {CountsClasses, classesOf}};
    for (const WrongSearches& more : {wrongAttacks(), wrongHalves(task), wrongTotals()}) {
        searches.insert(searches.end(), more.begin(), more.end());
    }
    return searches;
}

}  // namespace

std::vector<const WrongSearch*> wrongSearchesOf(Task task) {
    static const WrongSearches kBlocked = allOf(Task::Blocked);
    static const WrongSearches kOpen = allOf(Task::Open);
    std::vector<const WrongSearch*> searches;
    for (const WrongSearch& search : rulesOf(task).hasBlocks() ? kBlocked : kOpen) {
        searches.push_back(&search);
    }
    return searches;
}

}  // namespace bitqueens::check
