#include <gtest/gtest.h>

#include <thread>

#include "program/race.h"
#include "support/oracle.h"
#include "support/random_boards.h"

namespace bitqueens::test {
namespace {

TEST(RaceRunners, AllAgreeWithTheOracle) {
    const std::atomic<bool> never = false;
    forRandomBoards(100, [&](const Board& board, Random& /*random*/) {
        const Count expected = solveBySquares(board).size();
        for (const Runner runner : kRunners) EXPECT_EQ(countWith(runner, board, never), expected);
    });
}

TEST(RaceRunners, AQuickCountIsRepeated) {
    const std::atomic<bool> never = false;
    const Lap lap = timeRunner(Runner::Masks, Board(4), 0.05, never).value();
    EXPECT_EQ(lap.solutions, 2);
    EXPECT_GT(lap.repeats, 1);
}

TEST(RaceRunners, EachStopsInAnEndlessCount) {
    for (const Runner runner : kRunners) {
        std::atomic<bool> stop = false;
        std::thread stopper([&stop] {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            stop = true;
        });
        EXPECT_FALSE(timeRunner(runner, Board(64), 0, stop).has_value());
        stopper.join();
    }
}

}  // namespace
}  // namespace bitqueens::test
