#include <gtest/gtest.h>

#include <algorithm>

#include "support/random_boards.h"

namespace bitqueens {

void PrintTo(const Board& board, std::ostream* out) {
    *out << board.size() << '\n';
    for (int row = 0; row < board.size(); ++row) {
        for (int column = 0; column < board.size(); ++column) {
            *out << "*.Q"[static_cast<int>(board.at({row, column}))];
        }
        *out << '\n';
    }
}

namespace test {
namespace {

/// The textbook solution for any n >= 4: even columns, then odd ones, with two special cases.
std::vector<int> staircase(int n) {
    std::vector<int> evens;
    std::vector<int> odds;
    for (int column = 0; column < n; ++column) (column % 2 == 1 ? evens : odds).push_back(column);
    if (n % 6 == 2) {
        std::swap(odds[0], odds[1]);
        std::rotate(odds.begin() + 2, odds.begin() + 3, odds.end());
    } else if (n % 6 == 3) {
        std::rotate(evens.begin(), evens.begin() + 1, evens.end());
        std::rotate(odds.begin(), odds.begin() + 2, odds.end());
    }
    evens.insert(evens.end(), odds.begin(), odds.end());
    return evens;
}

}  // namespace

int pick(Random& random, int low, int high) {
    return low + static_cast<int>(random() % (high - low + 1));
}

Board smallBoard(Random& random) {
    const int n = pick(random, 1, 9);
    const int percent = pick(random, 0, 4) * 10;
    Board board(n);
    for (const Square square : board.squaresWith(Cell::Open)) {
        if (pick(random, 1, 100) <= percent) board.set(square, Cell::Blocked);
    }
    for (int pins = pick(random, -4, 2); pins > 0; --pins) {
        board.set({pick(random, 0, n - 1), pick(random, 0, n - 1)}, Cell::Pinned);
    }
    return board;
}

Board crowdedBoard(Random& random, int n) {
    Board board(n);
    for (const Square square : board.squaresWith(Cell::Open)) board.set(square, Cell::Blocked);
    const std::vector<int> columns = staircase(n);
    const bool withMirror = pick(random, 0, 1) == 1;
    for (int row = 0; row < n; ++row) {
        board.set({row, columns[row]}, Cell::Open);
        // Past the first rows the mirror image would double the search at every row.
        if (withMirror && (n <= 33 || row < 8)) board.set({row, n - 1 - columns[row]}, Cell::Open);
    }
    for (int extra = 0; extra < 12; ++extra) {
        board.set({pick(random, 0, n - 1), pick(random, 0, n - 1)}, Cell::Open);
    }
    return board;
}

void forRandomBoards(int rounds, const std::function<void(const Board&, Random&)>& property) {
    Random random(92);
    std::vector<Board> boards;
    boards.reserve(rounds);
    for (int round = 0; round < rounds; ++round) boards.push_back(smallBoard(random));
    for (const int n : {31, 32, 33, 63, 64}) {
        for (int round = 0; round < 2; ++round) boards.push_back(crowdedBoard(random, n));
    }
    for (const Board& board : boards) {
        SCOPED_TRACE(testing::PrintToString(board));
        property(board, random);
        if (testing::Test::HasFailure()) return;
    }
}

}  // namespace test
}  // namespace bitqueens
