#include "analysis/heat.h"
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <stdexcept>

#include "core/symmetric_boards.h"
#include "support/oracle.h"
#include "support/public_data.h"

namespace bitqueens {
namespace {

constexpr std::array kHeatMethods{Method::Auto, Method::Plain, Method::Batch, Method::Halves,
                                  Method::Tightest};

Heat heatBySquares(const Board& board) {
    const int n = board.size();
    Heat heat{.size = n, .squares = std::vector<Count>(static_cast<std::size_t>(n) * n)};
    for (const std::vector<int>& columns : test::solveBySquares(board)) {
        ++heat.solutions;
        for (int row = 0; row < n; ++row) ++heat.squares[row * n + columns[row]];
    }
    return heat;
}

void expectHeatOfOracle(const Board& board) {
    const Heat expected = heatBySquares(board);
    for (const Method method : kHeatMethods) {
        EXPECT_EQ(heatOf(board, {method}), expected)
            << static_cast<int>(method) << testing::PrintToString(board);
    }
}

void expectLinesSumTo(const Heat& heat, Count count) {
    EXPECT_EQ(heat.solutions, count);
    for (int line = 0; line < heat.size; ++line) {
        Count row = 0;
        Count column = 0;
        for (int i = 0; i < heat.size; ++i) {
            row += heat.at({line, i});
            column += heat.at({i, line});
        }
        EXPECT_EQ(row, count) << line;
        EXPECT_EQ(column, count) << line;
    }
}

TEST(Heat, FirstRowsAreThePublishedOnes) {
    for (const auto& [n, row] : test::published("first-row-heat")) {
        std::vector<Count> squares = heatOf(Board(n)).value_or(Heat{}).squares;
        squares.resize(n);
        EXPECT_EQ(squares, row);
    }
}

TEST(Heat, RowsAndColumnsSumToTheCountOnAnyThreads) {
    test::Random random(3);
    for (const Board& board :
         {Board(13), test::blockedBoard(random, 13, 10), test::blockedBoard(random, 20, 60)}) {
        const Heat heat = heatOf(board, {.threads = 1}).value_or(Heat{});
        ASSERT_GT(heat.solutions, 0U);
        expectLinesSumTo(heat, countSolutions(board).value_or(0));
        EXPECT_EQ(heatOf(board, {.method = Method::Tightest, .threads = 3}), heat);
    }
}

TEST(Heat, ASquareSaysWhatAPinOrABlockWouldLeave) {
    Board board(11);
    // With a crowded side, the search turns the board.
    for (int row = 0; row < 7; ++row) board.set({row, 10}, Cell::Blocked);
    const Heat heat = heatOf(board).value_or(Heat{});
    for (const Square square : board.squaresWith(Cell::Open)) {
        Board changed = board;
        changed.set(square, Cell::Pinned);
        EXPECT_EQ(countSolutions(changed), heat.at(square));
        changed.set(square, Cell::Blocked);
        EXPECT_EQ(countSolutions(changed), heat.solutions - heat.at(square));
    }
}

TEST(Heat, ReportsProgressAndStops) {
    for (const int n : {22, 64}) {
        std::atomic<bool> stop = false;
        const auto onProgress = [&](double share) {
            EXPECT_GE(share, 0);
            EXPECT_LT(share, 1);
            stop = true;
        };
        EXPECT_EQ(heatOf(Board(n), {.stop = &stop, .onProgress = onProgress}), std::nullopt);
        EXPECT_EQ(heatOf(Board(4), {.stop = &stop}), std::nullopt);
    }
}

TEST(Heat, RefusesParts) {
    EXPECT_THROW(heatOf(Board(8), {.part = {0, 2}}), std::invalid_argument);
}

TEST(Heat, ExpectsMoreTimeForMoreWork) {
    EXPECT_GT(expectedHeatSeconds(Board(18)), 100 * expectedHeatSeconds(Board(12)));
    EXPECT_GT(expectedHeatSeconds(Board(64)), expectedHeatSeconds(Board(18)));
}

/// Runs once for each instruction set that this machine has.
class HeatOnTarget : public testing::TestWithParam<std::int64_t> {
protected:
    void SetUp() override { hwy::SetSupportedTargetsForTest(GetParam()); }
    void TearDown() override { hwy::SetSupportedTargetsForTest(0); }
};

TEST_P(HeatOnTarget, AgreesWithTheOracle) {
    test::forRandomBoards(100,
                          [](const Board& board, test::Random&) { expectHeatOfOracle(board); });
}

TEST_P(HeatOnTarget, AgreesWithTheOracleUnderEveryGroupOfSymmetries) {
    for (const Board& board : test::boardsOfEveryGroup(9)) expectHeatOfOracle(board);
}

TEST_P(HeatOnTarget, AgreesWithPlainWhenItsStacksFill) {
    test::Random random(12);
    for (const auto& [n, percent] : {std::pair{11, 5}, {16, 50}, {17, 55}}) {
        const Board board = test::blockedBoard(random, n, percent);
        const Heat plain = heatOf(board, {Method::Plain}).value_or(Heat{});
        ASSERT_GT(plain.solutions, 0U) << n;
        EXPECT_EQ(heatOf(board, {Method::Batch}), plain) << n;
        EXPECT_EQ(heatOf(board, {Method::Tightest}), plain) << n;
    }
}

TEST_P(HeatOnTarget, AgreesWithPlainOnWidePinnedBoards) {
    test::Random random(14);
    for (const int n : {32, 33, 64}) {
        const auto columns = test::solveBySquares(test::crowdedBoard(random, n)).front();
        Board board(n);
        for (int row = 5; row < n - 5; ++row) board.set({row, columns[row]}, Cell::Pinned);
        const Heat plain = heatOf(board, {Method::Plain}).value_or(Heat{});
        expectLinesSumTo(plain, countSolutions(board).value_or(0));
        EXPECT_EQ(heatOf(board, {Method::Batch}), plain) << n;
        EXPECT_EQ(heatOf(board, {Method::Tightest}), plain) << n;
    }
}

INSTANTIATE_TEST_SUITE_P(Highway, HeatOnTarget,
                         testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& target) { return hwy::TargetName(target.param); });

}  // namespace
}  // namespace bitqueens
