#include <bitqueens/count.h>
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <stdexcept>

#include "core/count/count_boards.h"
#include "core/symmetric_boards.h"
#include "support/oracle.h"
#include "support/public_data.h"
#include "support/random_boards.h"

namespace bitqueens {
namespace {

using test::blockedBoard;

constexpr std::array kMethods{Method::Auto, Method::Plain, Method::Batch, Method::Halves,
                              Method::Tightest};

void expectEveryMethodCounts(const Board& board, Count expected) {
    for (const Method method : kMethods) {
        for (const int threads : {0, 1, 3}) {
            EXPECT_EQ(countSolutions(board, {.method = method, .threads = threads}), expected)
                << "method " << static_cast<int>(method) << ", " << threads << " threads";
        }
    }
}

void expectAgreesWithOracle(const Board& board) {
    expectEveryMethodCounts(board, test::solveBySquares(board).size());
}

Board mirrored(const Board& board) {
    return test::symmetricUnder(Symmetry::MirrorLeftRight, board);
}

/// The sum of the parts, each counted on another number of threads.
Count sumOfParts(const Board& board, Method method, Count parts) {
    Count total = 0;
    for (Count index = 0; index < parts; ++index) {
        const int threads = static_cast<int>(index % 3);
        total += countSolutions(board, {method, threads, nullptr, {}, {index, parts}}).value();
    }
    return total;
}

/// A board with each of the ten groups of symmetries.
std::vector<Board> withEverySymmetry(const Board& board) {
    using enum Symmetry;
    std::vector<Board> boards;
    for (const auto& [first, second] : test::groupGenerators()) {
        boards.push_back(test::symmetricUnder(second, test::symmetricUnder(first, board)));
    }
    const Board diagonal = test::symmetricUnder(Transpose, board);
    boards.push_back(test::symmetricUnder(MirrorTopBottom, mirrored(diagonal)));
    return boards;
}

/// An open board whose last `rows` rows have only the first `columns` columns.
Board squeezed(int n, int rows, int columns) {
    Board board(n);
    for (const Square square : board.squaresWith(Cell::Open)) {
        if (square.row >= n - rows && square.column >= columns) board.set(square, Cell::Blocked);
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
    const auto counts = test::published("solutions");
    for (int n = 1; n <= 16; ++n) EXPECT_EQ(countSolutions(Board(n)), counts.at(n).front()) << n;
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

TEST(Count, RowsThatShareTooFewColumnsLeaveNoneAtOnce) {
    expectEveryMethodCounts(squeezed(64, 30, 29), 0);
}

TEST(Count, TightestSeesRowsRunShortOfColumnsDuringTheSearch) {
    // Thirty rows share thirty columns. The first row has two squares, and each closes the one way
    // out that the second row has from those columns.
    Board board = squeezed(64, 30, 30);
    for (int column = 0; column < 64; ++column) {
        if (column != 40 && column != 41) board.set({0, column}, Cell::Blocked);
        if (column >= 30 && column != 40) board.set({1, column}, Cell::Blocked);
    }
    EXPECT_EQ(countSolutions(board, {Method::Tightest}), Count{0});
    EXPECT_EQ(countSolutions(board), Count{0});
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
            EXPECT_EQ(countSolutions(board, {Method::Tightest, threads}), plain) << threads;
        }
    }
    expectEveryMethodCounts(Board(13), 73712);
}

TEST(CountParts, AddUpOnSmallAndWideBoards) {
    test::forRandomBoards(40, [](const Board& board, test::Random& random) {
        const Count expected = test::solveBySquares(board).size();
        const Count parts = test::pick(random, 2, 5);
        for (const Method method : kMethods) {
            EXPECT_EQ(sumOfParts(board, method, parts), expected) << static_cast<int>(method);
        }
    });
}

TEST(CountParts, AddUpWhenDealtInSeveralRounds) {
    for (const Method method : kMethods) {
        EXPECT_EQ(sumOfParts(Board(8), method, 131), 92U) << static_cast<int>(method);
    }
    EXPECT_EQ(sumOfParts(Board(11), Method::Batch, 67), 2680U);
    EXPECT_EQ(sumOfParts(Board(5), Method::Auto, 4100), 10U);
}

TEST(CountParts, AreOfAboutEqualSize) {
    for (const Method method : kMethods) {
        // Halves has too few tasks on a smaller board.
        const auto [n, whole] =
            method == Method::Halves ? std::pair{16, 14772512} : std::pair{13, 73712};
        const Count part = countSolutions(Board(n), {.method = method, .part = {1, 4}}).value();
        EXPECT_NEAR(static_cast<double>(part) / whole, 0.25, 0.08) << static_cast<int>(method);
    }
}

TEST(CountParts, MayBeAsManyAsACountHolds) {
    const Part last{~Count{0} - 1, ~Count{0}};
    for (const Method method : kMethods) {
        EXPECT_EQ(countSolutions(Board(12), {.method = method, .part = last}), Count{0});
    }
}

TEST(CountParts, OneThatDoesNotExistIsRefused) {
    EXPECT_THROW(countSolutions(Board(8), {.part = {3, 3}}), std::invalid_argument);
    EXPECT_THROW(countSolutions(Board(8), {.part = {0, 0}}), std::invalid_argument);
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
        EXPECT_EQ(countSolutions(board, {Method::Tightest}), plain) << n;
    }
}

TEST_P(CountOnTarget, AgreesWithTheOracleUnderEveryGroupOfSymmetries) {
    test::Random random(10);
    for (int n = 1; n <= 9; ++n) {
        for (const Board& board : withEverySymmetry(blockedBoard(random, n, 12))) {
            SCOPED_TRACE(testing::PrintToString(board));
            const Count expected = test::solveBySquares(board).size();
            for (const Method method : kMethods) {
                EXPECT_EQ(countSolutions(board, {method}), expected) << static_cast<int>(method);
                EXPECT_EQ(sumOfParts(board, method, 2), expected) << static_cast<int>(method);
            }
        }
    }
}

TEST_P(CountOnTarget, TightestAgreesWithPlainWhenWideStacksFill) {
    test::Random random(14);
    for (const int n : {31, 32, 33, 64}) {
        const std::vector<int> columns =
            test::solveBySquares(test::crowdedBoard(random, n)).front();
        Board board(n);
        for (int row = 0; row < n - 2; ++row) board.set({row, columns[row]}, Cell::Pinned);
        // The first and last rows are the open ones, so the widest shifts occur.
        Count plain = 0;
        for (int row = 0; plain < 300; ++row) {
            board.set({row, columns[row]}, Cell::Open);
            plain = countSolutions(board, {Method::Plain}).value();
        }
        EXPECT_EQ(countSolutions(board, {Method::Tightest}), plain) << n;
        EXPECT_EQ(sumOfParts(board, Method::Auto, 2), plain) << n;
    }
}

// Parts counted by one build may be added to those of another, so the cut must not drift.
TEST_P(CountOnTarget, APartIsTheSameEverywhere) {
    test::Random random(15);
    const Board board = blockedBoard(random, 14, 30);
    const auto partBy = [&](Method method) {
        return countSolutions(board, {.method = method, .part = {2, 7}}).value();
    };
    EXPECT_EQ(partBy(Method::Auto), 36U);
    EXPECT_EQ(partBy(Method::Batch), 33U);
    EXPECT_EQ(partBy(Method::Tightest), 36U);
}

INSTANTIATE_TEST_SUITE_P(Highway, CountOnTarget,
                         testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& target) { return hwy::TargetName(target.param); });

}  // namespace
}  // namespace bitqueens
