#include <gtest/gtest.h>

#include <bitqueens/count.h>

#include "analysis/solve.h"
#include "core/analysis/solve_boards.h"
#include "support/csplib.h"
#include "support/is_solution.h"
#include "support/oracle.h"
#include "support/public_data.h"

namespace bitqueens::test {
namespace {

using Outcome = Solved::Outcome;

void expectAnswer(const Board& board, bool solvable) {
    const Solved solved = findSolution(board);
    EXPECT_EQ(solved.outcome, solvable ? Outcome::Found : Outcome::None);
    EXPECT_EQ(isSolution(board, solved.queens), solvable);
}

TEST(FindSolution, AgreesWithTheOracle) {
    forRandomBoards(1000, [](const Board& board, Random&) {
        expectAnswer(board, !solveBySquares(board).empty());
    });
}

TEST(FindSolution, AgreesWithTheCountWhereBoardsStopBeingSolvable) {
    Random random(5);
    for (int round = 0; round < 60; ++round) {
        const Board board = blockedBoard(random, 22, 67);
        SCOPED_TRACE(testing::PrintToString(board));
        expectAnswer(board, countSolutions(board, {.threads = 1}) != 0);
    }
}

TEST(FindSolution, SolvesEveryOpenBoard) {
    for (int n = 1; n <= kMaxSize; ++n) {
        SCOPED_TRACE(n);
        expectAnswer(Board(n), n != 2 && n != 3);
    }
}

TEST(FindSolution, SeesRowsThatShareTooFewColumns) {
    expectAnswer(withCornerBlocked(64, 33, 32), false);
    expectAnswer(withCornerBlocked(64, 32, 33), false);
}

TEST(FindSolution, AlwaysGivesTheSameOne) {
    Random random(6);
    const Board board = blockedBoard(random, 64, 70);
    const Path queens = findSolution(board).queens;
    EXPECT_TRUE(isSolution(board, queens));
    EXPECT_EQ(findSolution(board).queens, queens);
}

TEST(FindSolution, Stops) {
    EXPECT_EQ(findSolution(undecidableBoard(), StopSoon().flag()).outcome, Outcome::Stopped);
}

class FindSolutionInCsplib : public testing::TestWithParam<int> {};

TEST_P(FindSolutionInCsplib, GivesThePublishedAnswers) {
    if (!publicData()) GTEST_SKIP() << kNoPublicData;
#ifndef NDEBUG
    if (GetParam() > 28) GTEST_SKIP() << "the large boards are for release builds";
#endif
    int checked = 0;
    for (const auto& [name, board, solvable] : csplibBoards(*publicData())) {
        if (board.size() != GetParam()) continue;
        SCOPED_TRACE(name);
        expectAnswer(board, solvable);
        ++checked;
    }
    EXPECT_GT(checked, 0);
}
INSTANTIATE_TEST_SUITE_P(Sizes, FindSolutionInCsplib, testing::Values(28, 48, 50, 56),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace bitqueens::test
