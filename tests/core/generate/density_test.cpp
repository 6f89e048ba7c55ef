#include <gtest/gtest.h>

#include <cmath>

#include "generate/density.h"

namespace bitqueens::test {
namespace {

TEST(Density, TheMeanIsWhatChancePredicts) {
    const DensityCurve curve = measureDensity({.size = 8, .boards = 1000, .stepPercent = 15});
    ASSERT_EQ(curve.points.size(), 8);
    EXPECT_EQ(curve.points.front(), (DensityPoint{0, 92'000, 1000}));
    EXPECT_EQ(curve.points.back(), (DensityPoint{100, 0, 0}));
    for (const DensityPoint& point : curve.points) {
        // Each of the 92 solutions survives if its eight squares all stay open.
        const int open = 64 - squaresInPercent(8, point.percentBlocked);
        double expected = 92;
        for (int queen = 0; queen < 8; ++queen)
            expected *= std::max(0, open - queen) / (64. - queen);
        EXPECT_NEAR(curve.meanSolutions(point), expected, 0.15 * std::sqrt(expected));
        EXPECT_LE(curve.shareSolvable(point), std::min(1.0, curve.meanSolutions(point)));
    }
}

TEST(Density, TheSeedDecidesAndTheThreadsDoNot) {
    const DensityPlan plan{.size = 7, .boards = 50, .seed = 3};
    EXPECT_EQ(measureDensity(plan, {.threads = 1}), measureDensity(plan, {.threads = 5}));
    EXPECT_NE(measureDensity(plan), measureDensity({.size = 7, .boards = 50, .seed = 4}));
}

TEST(Density, RoundsArriveOneByOneAndAStopKeepsThem) {
    std::atomic<bool> stop = false;
    DensityCurve last;
    const auto onRound = [&](const DensityCurve& curve) {
        EXPECT_EQ(curve.boards, last.boards + 1);
        last = curve;
        stop = curve.boards == 5;
    };
    const DensityCurve stopped = measureDensity({}, {1, &stop, onRound});
    EXPECT_EQ(stopped, last);
    EXPECT_EQ(stopped, measureDensity({.boards = 5}));
}

TEST(Density, RefusesAPlanOutOfRange) {
    EXPECT_THROW(measureDensity({.size = kLargestDensitySize + 1}), std::invalid_argument);
    EXPECT_THROW(measureDensity({.boards = 0}), std::invalid_argument);
    EXPECT_THROW(measureDensity({.stepPercent = 0}), std::invalid_argument);
}

}  // namespace
}  // namespace bitqueens::test
