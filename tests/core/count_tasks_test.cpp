#include <gtest/gtest.h>

#include <thread>

#include "count/search_tasks.h"
#include "random_boards.h"

namespace bitqueens::counting {
namespace {

double placementsBelow(const OpenSquares& open, int depth, const Call& call) {
    double placements = std::popcount(call.pos);
    if (depth + 1 == open.size()) return placements;
    for (Mask pos = call.pos; pos != 0; pos &= pos - 1) {
        const Call child = call.after(lowestBit(pos), open.inRow(depth + 1));
        placements += placementsBelow(open, depth + 1, child);
    }
    return placements;
}

TEST(CountTasks, SumPast32BitsOnAnyNumberOfThreads) {
    const Tasks tasks{.count = 1000,
                      .run = [](std::size_t task, WorkMeter&) { return Count{task} << 32; }};
    for (const int threads : {0, 1, 5}) {
        EXPECT_EQ(sumOf(tasks, {.threads = threads}), Count{999 * 1000 / 2} << 32);
    }
}

TEST(CountTasks, ASmallBoardStaysOnTheCallingThread) {
    const OpenSquares open{Board(8)};
    Tasks tasks = searchTasks(open, countBatch);
    EXPECT_EQ(tasks.count, 1U);
    std::thread::id worker;
    tasks.run = [&](std::size_t, WorkMeter&) {
        worker = std::this_thread::get_id();
        return Count{0};
    };
    sumOf(tasks, {.threads = 8});
    EXPECT_EQ(worker, std::this_thread::get_id());
}

TEST(CountTasks, ALargeBoardHasWorkForManyThreads) {
    for (const int n : {16, 24, 64}) {
        const OpenSquares open{Board(n)};
        EXPECT_GT(searchTasks(open, countPlain).count, 500U) << n;
    }
}

TEST(CountTasks, OnlyASymmetricBoardIsHalved) {
    Board board(9);
    EXPECT_EQ(firstCalls(OpenSquares(board)).weight, 2U);
    board.set({5, 1}, Cell::Blocked);
    EXPECT_EQ(firstCalls(OpenSquares(board)).weight, 1U);
    board.set({5, 7}, Cell::Blocked);
    EXPECT_EQ(firstCalls(OpenSquares(board)).weight, 2U);
}

TEST(CountTasks, TheEstimateBehindProgressIsNearTheRealWork) {
    test::Random random(3);
    for (const auto& [n, percent] : {std::pair{12, 0}, {13, 10}, {15, 40}, {19, 60}}) {
        Board board(n);
        for (const Square square : board.squaresWith(Cell::Open)) {
            if (test::pick(random, 1, 100) <= percent) board.set(square, Cell::Blocked);
        }
        const OpenSquares open(board);
        const Frontier top = firstCalls(open);
        double real = 0;
        for (const Call& call : top.calls) real += placementsBelow(open, top.depth, call);
        EXPECT_NEAR(estimatePlacements(open, top) / real, 1, 0.25) << n;
    }
}

}  // namespace
}  // namespace bitqueens::counting
