#include <bitqueens/count.h>
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "oracle.h"
#include "public_data.h"
#include "random_boards.h"

namespace bitqueens {
namespace {

void expectEveryMethodCounts(const Board& board, Count expected) {
    for (const Method method : {Method::Auto, Method::Plain, Method::Batch}) {
        for (const int threads : {0, 1, 3}) {
            EXPECT_EQ(countSolutions(board, {.method = method, .threads = threads}), expected)
                << "method " << static_cast<int>(method) << ", " << threads << " threads";
        }
    }
}

void expectAgreesWithOracle(const Board& board) {
    expectEveryMethodCounts(board, test::solveBySquares(board).size());
}

Board blockedBoard(test::Random& random, int n, int percent) {
    Board board(n);
    for (const Square square : board.squaresWith(Cell::Open)) {
        if (test::pick(random, 1, 100) <= percent) board.set(square, Cell::Blocked);
    }
    return board;
}

/// The board with its right half replaced by the image of its left.
Board mirrored(Board board) {
    const int n = board.size();
    for (int row = 0; row < n; ++row) {
        for (int column = 0; column < n / 2; ++column) {
            board.set({row, n - 1 - column}, board.at({row, column}));
        }
    }
    return board;
}

/// A mirror-symmetric board that is open on one solution of a crowded board and on its image.
Board solutionAndImage(test::Random& random, int n) {
    const std::vector<int> columns = test::solveBySquares(test::crowdedBoard(random, n)).front();
    Board board = blockedBoard(random, n, 100);
    for (int row = 0; row < n; ++row) {
        board.set({row, columns[row]}, Cell::Open);
        board.set({row, n - 1 - columns[row]}, Cell::Open);
    }
    return board;
}

TEST(Count, OpenBoardsHaveThePublishedCounts) {
    if (!test::publicData()) GTEST_SKIP() << test::kNoPublicData;
    const auto solutions = test::published("solutions");
    for (int n = 1; n <= 15; ++n) {
        EXPECT_EQ(countSolutions(Board(n)), solutions.at(n).front()) << n;
    }
}

TEST(Count, ABlockedCornerLeaves88) {
    for (const Square corner : {Square{0, 0}, Square{0, 7}, Square{7, 0}, Square{7, 7}}) {
        Board board(8);
        board.set(corner, Cell::Blocked);
        expectEveryMethodCounts(board, 88);
    }
}

TEST(Count, TwoPinsLeaveTwo) {
    Board board(8);
    board.set({4, 1}, Cell::Pinned);
    board.set({3, 3}, Cell::Pinned);
    expectEveryMethodCounts(board, 2);
}

// The next three would not end if the search had to reach the last rows to find out.
TEST(Count, PinsThatAttackEachOtherLeaveNoneAtOnce) {
    for (const Square other : {Square{63, 20}, Square{62, 10}, Square{62, 9}, Square{62, 11}}) {
        Board board(64);
        board.set({63, 10}, Cell::Pinned);
        board.set(other, Cell::Pinned);
        expectEveryMethodCounts(board, 0);
    }
}

TEST(Count, AnEmptyRowLeavesNoneAtOnce) {
    Board board(64);
    for (int column = 0; column < 64; ++column) board.set({63, column}, Cell::Blocked);
    expectEveryMethodCounts(board, 0);
}

TEST(Count, AnEmptyColumnLeavesNoneAtOnce) {
    Board board(64);
    for (int row = 0; row < 64; ++row) board.set({row, 63}, Cell::Blocked);
    expectEveryMethodCounts(board, 0);
}

TEST(Count, PinsInTheLastRowsPruneTheFirst) {
    test::Random random(5);
    const std::vector<int> columns = test::solveBySquares(test::crowdedBoard(random, 64)).front();
    Board pinsLast(64);
    Board pinsFirst(64);
    for (int row = 12; row < 64; ++row) {
        pinsLast.set({row, columns[row]}, Cell::Pinned);
        pinsFirst.set({63 - row, columns[row]}, Cell::Pinned);
    }
    expectEveryMethodCounts(pinsLast, test::solveBySquares(pinsFirst).size());
}

TEST(Count, TasksAndThreadsAddUpToThePlainCount) {
    test::Random random(13);
    const Board uneven = blockedBoard(random, 14, 15);
    for (const Board& board : {Board(13), uneven, mirrored(uneven)}) {
        const std::optional<Count> plain = countSolutions(board, {Method::Plain, 1});
        ASSERT_GT(plain, Count{0});
        for (const int threads : {0, 1, 2, 7, 10'000}) {
            EXPECT_EQ(countSolutions(board, {Method::Batch, threads}), plain) << threads;
        }
    }
    expectEveryMethodCounts(Board(13), 73712);
}

/// Runs once for each instruction set that this machine has.
class CountOnTarget : public testing::TestWithParam<std::int64_t> {
protected:
    void SetUp() override { hwy::SetSupportedTargetsForTest(GetParam()); }
    void TearDown() override { hwy::SetSupportedTargetsForTest(0); }
};

TEST_P(CountOnTarget, AgreesWithTheOracle) {
    test::forRandomBoards(150,
                          [](const Board& board, test::Random&) { expectAgreesWithOracle(board); });
}

TEST_P(CountOnTarget, AgreesWithTheOracleOnSymmetricBoards) {
    test::Random random(88);
    std::vector<Board> boards;
    for (int n = 1; n <= 9; ++n) {
        boards.emplace_back(n);
        for (int row = 0; row < n && n % 2 == 1; ++row) {
            boards.emplace_back(n).set({row, n / 2}, Cell::Pinned);
        }
    }
    for (int round = 0; round < 100; ++round) boards.push_back(mirrored(test::smallBoard(random)));
    for (const int n : {31, 32, 33}) boards.push_back(solutionAndImage(random, n));
    for (const Board& board : boards) {
        SCOPED_TRACE(testing::PrintToString(board));
        expectAgreesWithOracle(board);
    }
}

TEST_P(CountOnTarget, AgreesWithPlainWhenItsStacksFill) {
    test::Random random(12);
    for (const auto& [n, percent] : {std::pair{12, 5}, {15, 45}, {18, 58}}) {
        const Board board = blockedBoard(random, n, percent);
        const std::optional<Count> plain = countSolutions(board, {Method::Plain});
        ASSERT_GT(plain, Count{0}) << n;
        EXPECT_EQ(countSolutions(board, {Method::Batch}), plain) << n;
    }
}

INSTANTIATE_TEST_SUITE_P(Highway, CountOnTarget,
                         testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& target) { return hwy::TargetName(target.param); });

}  // namespace
}  // namespace bitqueens
