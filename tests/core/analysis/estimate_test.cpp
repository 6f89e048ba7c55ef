#include <gtest/gtest.h>

#include <bitqueens/count.h>

#include <cmath>

#include "analysis/estimate.h"
#include "core/analysis/solve_boards.h"
#include "support/oracle.h"
#include "support/public_data.h"

namespace bitqueens::test {
namespace {

TEST(Estimate, IsWithinFivePercentOfThePublishedCounts) {
    const auto counts = published("solutions");
    for (int n = 16; n <= 27; ++n) {
        const auto truth = static_cast<double>(counts.at(n).front());
        EXPECT_NEAR(estimateCount(Board(n), {.samples = 40'000}).count / truth, 1, 0.05) << n;
    }
}

TEST(Estimate, ItsIntervalCoversTheTruthAsOftenAsItSays) {
    constexpr Count kSeeds = 300;
    Random random(7);
    for (const Board& board : {Board(10), blockedBoard(random, 14, 30)}) {
        const auto truth = static_cast<double>(countSolutions(board).value());
        double covered = 0;
        for (Count seed = 1; seed <= kSeeds; ++seed) {
            const Estimate estimate = estimateCount(board, {.samples = 500, .seed = seed});
            if (estimate.low <= truth && truth <= estimate.high) ++covered;
        }
        EXPECT_NEAR(covered / kSeeds, 0.95, 0.04) << board.size();
    }
}

TEST(Estimate, HitsOnlySolutionsAndNeverSaysZero) {
    forRandomBoards(300, [](const Board& board, Random& random) {
        const Count samples = pick(random, 1, 100);
        const Estimate estimate = estimateCount(board, {.samples = samples, .seed = random()});
        if (estimate.hits == 0) return;
        EXPECT_FALSE(solveBySquares(board).empty());
        EXPECT_GE(estimate.low, 1);
        EXPECT_LE(estimate.low, estimate.count);
        EXPECT_LE(estimate.count, estimate.high);
        EXPECT_TRUE(std::isfinite(estimate.high));
    });
}

TEST(Estimate, HasNoHitsWhereNoSampleReachesASolution) {
    for (const Board& board : {Board(3), withCornerBlocked(64, 33, 32), undecidableBoard()}) {
        EXPECT_EQ(estimateCount(board, {.samples = 200}).hits, 0U);
    }
}

TEST(Estimate, IsExactWhereTheSamplesTakeInTheWholeSearch) {
    for (const auto& [n, count] : {std::pair{1, 1}, std::pair{6, 4}}) {
        // It would not end if it used its time.
        const Estimate estimate = estimateCount(Board(n), {.seconds = 1e9});
        EXPECT_EQ(estimate.low, count);
        EXPECT_EQ(estimate.high, count);
    }
}

TEST(Estimate, ReachesSolutionsOnTheLargestBoard) {
    const Estimate estimate = estimateCount(Board(64), {.samples = 2000});
    EXPECT_GT(estimate.hits, 0U);
    EXPECT_LT(estimate.high / estimate.low, 3);
}

TEST(Estimate, RepeatsWithItsSeed) {
    const auto with = [](std::uint64_t seed) {
        return estimateCount(Board(20), {.samples = 500, .seed = seed}).count;
    };
    EXPECT_EQ(with(1), with(1));
    EXPECT_NE(with(1), with(2));
    EXPECT_NE(with(1), with(1 + bitAt(32)));
}

TEST(Estimate, EndsWhenItsTimeIsUpOrItIsStopped) {
    EXPECT_GT(estimateCount(Board(20), {.seconds = 0}).hits, 0U);
    EXPECT_EQ(estimateCount(undecidableBoard(), {.seconds = 1e9, .stop = StopSoon().flag()}).hits,
              0U);
}

TEST(ExpectedCountSeconds, IsFiniteAndGrowsWithTheWork) {
    EXPECT_LT(expectedCountSeconds(Board(12)), 0.1);
    EXPECT_LT(expectedCountSeconds(Board(16)), expectedCountSeconds(Board(18)));
    EXPECT_GT(expectedCountSeconds(Board(24)), 8);
    EXPECT_GT(expectedCountSeconds(undecidableBoard()), 8);
    EXPECT_TRUE(std::isfinite(expectedCountSeconds(Board(64))));
    EXPECT_EQ(expectedCountSeconds(withCornerBlocked(64, 33, 32)), 0);
}

}  // namespace
}  // namespace bitqueens::test
