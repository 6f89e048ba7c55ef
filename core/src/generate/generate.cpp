#include "generate/generate.h"

#include <bitqueens/board.h>

#include <array>
#include <cstdlib>
#include <span>
#include <stdexcept>
#include <string>

#include <numeric>
#include <random>
#include "count/open_squares.h"
#include "stop.h"

namespace bitqueens {
namespace {

/// The standard fixes this engine's output, but neither std::shuffle's nor any distribution's.
using Random = std::mt19937_64;

/// The numbers from 0 to `count - 1`, in a random order.
std::vector<int> shuffledNumbers(int count, Random& random) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    for (std::size_t left = numbers.size(); left > 1; --left) {
        std::swap(numbers[left - 1], numbers[random() % left]);
    }
    return numbers;
}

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
bool isDeadEnd(Rows rows, int queenRow, Mask queen, Count& callsLeft) {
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
        if (!isDeadEnd(rest, choice.row, lowestBit(untried), callsLeft)) return false;
    }
    return true;
}

/// Whether a search of at most `calls` calls proves that no solution has a queen on `square`, were
/// it open. The limit is not a time, so that the answer is the same on every machine.
bool provesUnusable(const Board& board, Square square, Count calls) {
    std::vector<EmptyRow> rows(board.size());
    for (int row = 0; row < board.size(); ++row) rows[row] = {row, board.openColumns(row)};
    return isDeadEnd(rows, square.row, bitAt(square.column), calls);
}

/// Rows looked at in the searches of one puzzle, at most. It is part of what a seed means.
constexpr Count kEffort = 100'000'000;

using Columns = std::vector<int>;

int diagonalAttacksOn(int row, const Columns& columns) {
    int attacks = 0;
    for (int other = 0; other < std::ssize(columns); ++other) {
        const bool inLine = std::abs(columns[other] - columns[row]) == std::abs(other - row);
        if (inLine && other != row) ++attacks;
    }
    return attacks;
}

bool swapIfBetter(int row, int other, Columns& columns) {
    const auto attacks = [&] {
        return diagonalAttacksOn(row, columns) + diagonalAttacksOn(other, columns);
    };
    const int before = attacks();
    std::swap(columns[row], columns[other]);
    if (attacks() < before) return true;
    std::swap(columns[row], columns[other]);
    return false;
}

/// Swaps rows while that lessens the attacks. Returns whether none is left.
bool repairConflicts(Columns& columns) {
    const int size = static_cast<int>(columns.size());
    for (;;) {
        bool attacked = false;
        bool improved = false;
        for (int row = 0; row < size; ++row) {
            if (diagonalAttacksOn(row, columns) == 0) continue;
            attacked = true;
            for (int other = 0; other < size; ++other)
                improved |= swapIfBetter(row, other, columns);
        }
        if (!improved) return !attacked;
    }
}

Columns randomSolution(int size, Random& random) {
    for (;;) {
        Columns columns = shuffledNumbers(size, random);
        if (repairConflicts(columns)) return columns;
    }
}

}  // namespace

Board randomlyBlocked(int size, int percent, Seed seed) {
    if (percent < 0 || percent > 100) {
        throw std::invalid_argument("the share of blocked squares must be from 0 to 100 percent");
    }
    Board board(size);
    Random random(seed);
    std::vector<int> places = shuffledNumbers(size * size, random);
    places.resize(squaresInPercent(size, percent));
    for (const int place : places) board.set({place / size, place % size}, Cell::Blocked);
    return board;
}

Board inverted(const Board& board) {
    Board inverse = board;
    for (const Square square : board.squaresWith(Cell::Open)) inverse.set(square, Cell::Blocked);
    for (const Square square : board.squaresWith(Cell::Blocked)) inverse.set(square, Cell::Open);
    return inverse;
}

std::optional<Board> makePuzzle(int size, Seed seed, const std::atomic<bool>* stop) {
    if (!hasPuzzles(size)) {
        throw std::invalid_argument("no board of size " + std::to_string(size) + " has a solution");
    }
    Board puzzle = inverted(Board(size));
    Random random(seed);
    const Columns answer = randomSolution(size, random);
    for (int row = 0; row < size; ++row) puzzle.set({row, answer[row]}, Cell::Open);

    // A second solution would have to use the square just opened, so only that needs ruling out.
    const Count callsEach = kEffort / static_cast<Count>(size * size * size);
    for (const int place : shuffledNumbers(size * size, random)) {
        if (stopRequested(stop)) return std::nullopt;
        const Square square{place / size, place % size};
        if (provesUnusable(puzzle, square, callsEach)) puzzle.set(square, Cell::Open);
    }
    return puzzle;
}

}  // namespace bitqueens
