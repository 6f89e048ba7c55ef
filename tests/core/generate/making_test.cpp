#include <gtest/gtest.h>

#include <bitqueens/count.h>

#include "board_io/board_file.h"
#include "generate/generate.h"
#include "support/oracle.h"
#include "support/random_boards.h"

namespace bitqueens::test {
namespace {

TEST(RandomBlocks, BlockTheShareAskedForAndOnlyAddToALowerShare) {
    Board before(10);
    for (int percent = 0; percent <= 100; ++percent) {
        const Board board = randomlyBlocked(10, percent, 7);
        EXPECT_EQ(board.countOf(Cell::Blocked), percent);
        for (const Square square : before.squaresWith(Cell::Blocked)) {
            ASSERT_EQ(board.at(square), Cell::Blocked);
        }
        before = board;
    }
    EXPECT_NE(randomlyBlocked(10, 50, 7), randomlyBlocked(10, 50, 8));
    EXPECT_THROW(randomlyBlocked(8, 101, 1), std::invalid_argument);
    EXPECT_THROW(randomlyBlocked(8, -1, 1), std::invalid_argument);
}

TEST(Invert, SwapsOpenAndBlockedAndKeepsPins) {
    forRandomBoards(100, [](const Board& board, Random&) {
        EXPECT_EQ(inverted(board).squaresWith(Cell::Open), board.squaresWith(Cell::Blocked));
        EXPECT_EQ(inverted(board).squaresWith(Cell::Pinned), board.squaresWith(Cell::Pinned));
        EXPECT_EQ(inverted(inverted(board)), board);
    });
}

TEST(Puzzle, HasOneSolutionAndNoBlockToSpare) {
    for (const int size : {1, 4, 5, 6, 7, 8, 9, 12}) {
        for (Seed seed = 0; seed < 6; ++seed) {
            const Board puzzle = makePuzzle(size, seed).value();
            SCOPED_TRACE(writeBoard(puzzle));
            ASSERT_EQ(solveBySquares(puzzle).size(), 1);
            EXPECT_EQ(puzzle.countOf(Cell::Pinned), 0);
            for (const Square square : puzzle.squaresWith(Cell::Blocked)) {
                Board opened = puzzle;
                opened.set(square, Cell::Open);
                ASSERT_GT(countSolutions(opened), Count{1});
            }
        }
    }
}

TEST(Puzzle, ALargeOneHasOneSolutionAndLeavesAChoice) {
    for (const int size : {20, 33, 64}) {
        const Board puzzle = makePuzzle(size, 1).value();
        EXPECT_EQ(countSolutions(puzzle), Count{1}) << size;
        EXPECT_GT(puzzle.countOf(Cell::Open), 5 * size);
    }
}

TEST(Puzzle, RefusesSizesWithNoSolutionAndCanBeStopped) {
    for (const int size : {0, 2, 3, 65}) EXPECT_THROW(makePuzzle(size, 1), std::invalid_argument);
    const std::atomic<bool> stop = true;
    EXPECT_EQ(makePuzzle(64, 1, &stop), std::nullopt);
}

}  // namespace
}  // namespace bitqueens::test
