// The parts of the counter, each through its own header.
#include <gtest/gtest.h>

#include <limits>
#include <stdexcept>
#include <thread>

#include "core/count/count_boards.h"
#include "count/matching.h"
#include "count/plans.h"
#include "count/row_tree.h"
#include "count/tightest_tree.h"
#include "count/tree.h"

namespace bitqueens::counting {
namespace {

constexpr Count kMostCount = std::numeric_limits<Count>::max();

template <SearchTree Tree>
double workBelow(const Tree& tree, const typename Tree::Node& node) {
    auto work = static_cast<double>(std::popcount(node.pos) * tree.workOfAQueen(node));
    for (Mask pos = node.pos; pos != 0 && tree.rowsLeft(node) > 1; pos &= pos - 1) {
        if (const auto child = tree.child(node, lowestBit(pos))) work += workBelow(tree, *child);
    }
    return work;
}

template <SearchTree Tree>
double estimateOverRealWork(const Tree& tree) {
    double real = 0;
    for (const auto& root : tree.roots()) real += workBelow(tree, root);
    return estimateWork(tree, tree.roots(), 256) / real;
}

Tasks tasksGiving(std::vector<Count> counts) {
    const std::size_t count = counts.size();
    return {.count = count,
            .run = [counts = std::move(counts)](std::size_t i, WorkMeter&) { return counts[i]; }};
}

TEST(CountTasks, SumPast32BitsOnAnyNumberOfThreads) {
    const Tasks tasks{.count = 1000,
                      .run = [](std::size_t task, WorkMeter&) { return Count{task} << 32; }};
    for (const int threads : {0, 1, 5}) {
        EXPECT_EQ(sumOf(tasks, {.threads = threads}), Count{999 * 1000 / 2} << 32);
    }
}

TEST(CountTasks, ASumPast64BitsIsAnError) {
    for (const int threads : {1, 3}) {
        EXPECT_EQ(sumOf(tasksGiving({kMostCount - 3, 1, 2}), {.threads = threads}), kMostCount);
        EXPECT_THROW(sumOf(tasksGiving({kMostCount - 2, 1, 2}), {.threads = threads}),
                     std::overflow_error);
    }
}

TEST(CountTasks, WeightsTakeACountPast32BitsButNotPast64) {
    const auto countWithWeight = [](auto treeOf, Count weight) {
        using Tree = decltype(treeOf({}));
        const auto tree = std::make_shared<const Tree>(treeOf({{OpenSquares(Board(8)), weight}}));
        return sumOf(tasksBelow(tree, tree->roots(), 1), {});
    };
    const auto byRows = [](std::vector<Piece> all) { return RowTree(std::move(all), countBatch); };
    const auto tightest = [](std::vector<Piece> all) { return TightestTree(std::move(all)); };
    EXPECT_EQ(countWithWeight(byRows, bitAt(57)), Count{92} << 57);
    EXPECT_EQ(countWithWeight(tightest, bitAt(57)), Count{92} << 57);
    EXPECT_THROW(countWithWeight(byRows, bitAt(58)), std::overflow_error);
    EXPECT_THROW(countWithWeight(tightest, bitAt(58)), std::overflow_error);
}

TEST(CountTasks, AShortCountStaysOnTheCallingThread) {
    const OpenSquares open{Board(11)};
    Tasks tasks = choosePlan(open, Method::Auto, false).tasksOf({});
    EXPECT_EQ(tasks.count, 1U);
    std::thread::id worker;
    tasks.run = [&](std::size_t, WorkMeter&) {
        worker = std::this_thread::get_id();
        return Count{0};
    };
    sumOf(tasks, {.threads = 8});
    EXPECT_EQ(worker, std::this_thread::get_id());
}

TEST(CountTasks, ALargeBoardHasWorkForManyThreadsEvenInOnePartOfAMillion) {
    for (const int n : {26, 64}) {
        const OpenSquares open{Board(n)};
        for (const Method method : {Method::Batch, Method::Tightest}) {
            const Plan plan = choosePlan(open, method, true);
            EXPECT_GT(plan.tasksOf({}).count, 500U) << n;
            EXPECT_GT(plan.tasksOf({765'432, 1'000'000}).count, 500U) << n;
        }
    }
}

TEST(CountTasks, TheEstimateBehindProgressIsNearTheRealWork) {
    test::Random random(3);
    for (const auto& [n, percent] : {std::pair{11, 0}, {12, 10}, {15, 45}, {19, 62}}) {
        const OpenSquares open(test::blockedBoard(random, n, percent));
        EXPECT_NEAR(estimateOverRealWork(RowTree(piecesOf(open), countPlain)), 1, 0.25) << n;
        EXPECT_NEAR(estimateOverRealWork(TightestTree(piecesOf(open))), 1, 0.25) << n;
    }
}

TEST(CountPieces, EverySymmetrySavesWorkOnABlockedBoard) {
    test::Random random(4);
    for (const Symmetry symmetry : kSymmetries) {
        if (symmetry == Symmetry::Identity) continue;
        const OpenSquares open(test::symmetricUnder(symmetry, test::blockedBoard(random, 16, 10)));
        const TightestTree whole({Piece{open}});
        const TightestTree cut(piecesOf(open));
        EXPECT_LT(estimateWork(cut, cut.roots(), 512),
                  0.75 * estimateWork(whole, whole.roots(), 512))
            << static_cast<int>(symmetry);
    }
}

TEST(CountPlans, TheBoardDecidesTheMethod) {
    test::Random random(6);
    const auto methodFor = [](const Board& board, bool inParts) {
        return choosePlan(OpenSquares(board), Method::Auto, inParts).method;
    };
    for (const bool inParts : {false, true}) {
        EXPECT_EQ(methodFor(Board(17), inParts), Method::Halves);
        EXPECT_NE(methodFor(Board(30), inParts), Method::Halves);
        EXPECT_EQ(methodFor(test::blockedBoard(random, 20, 60), inParts), Method::Tightest);
        EXPECT_EQ(methodFor(Board(64), inParts), Method::Tightest);
    }
}

TEST(CountPlans, BatchPutsTheCrowdedSideFirst) {
    Board board(16);
    for (const Square square : board.squaresWith(Cell::Open)) {
        if (square.row >= 12 && (square.row + square.column) % 4 != 0) {
            board.set(square, Cell::Blocked);
        }
    }
    for (const Symmetry symmetry : kSymmetries) {
        const OpenSquares open(imageOf(board, symmetry));
        const RowTree lastRowsCrowded({Piece{OpenSquares(board)}}, countBatch);
        EXPECT_LT(planBatch(open).tasksOf({}).expectedWork,
                  estimateWork(lastRowsCrowded, lastRowsCrowded.roots(), 256) / 4);
    }
}

TEST(CountMatching, AgreesWithTryingEveryOrder) {
    test::Random random(7);
    for (int round = 0; round < 300; ++round) {
        std::array<Mask, 5> rows{};
        for (Mask& row : rows) row = test::pick(random, 0, 31) & test::pick(random, 1, 31);
        std::array columns{0, 1, 2, 3, 4};
        bool possible = false;
        do {
            possible = std::ranges::equal(rows, columns, hasBit);
        } while (!possible && std::ranges::next_permutation(columns).found);
        EXPECT_EQ(eachRowGetsAColumn(rows), possible);
    }
}

}  // namespace
}  // namespace bitqueens::counting
