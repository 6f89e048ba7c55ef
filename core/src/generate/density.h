// How solutions thin out as more squares are blocked at random.
#pragma once

#include <functional>
#include <vector>

#include "generate/generate.h"

namespace bitqueens {

/// Every board is counted exactly, which above this size would take hours.
inline constexpr int kLargestDensitySize = 16;
inline constexpr int kMostDensityBoards = 1'000'000;

struct DensityPlan {
    int size = 8;
    /// For each point.
    int boards = 200;
    /// Points lie at 0%, every so many percent after, and 100%.
    int stepPercent = 5;
    Seed seed = 1;
};

struct DensityPoint {
    int percentBlocked = 0;
    /// Over all of the point's boards.
    Count solutions = 0;
    Count solvable = 0;

    bool operator==(const DensityPoint&) const = default;
};

struct DensityCurve {
    int size = 8;
    /// Counted so far, at each point.
    int boards = 0;
    std::vector<DensityPoint> points;

    double meanSolutions(const DensityPoint& point) const { return perBoard(point.solutions); }
    double shareSolvable(const DensityPoint& point) const { return perBoard(point.solvable); }
    double perBoard(Count total) const {
        return boards == 0 ? 0 : static_cast<double>(total) / boards;
    }

    bool operator==(const DensityCurve&) const = default;
};

struct DensityOptions {
    /// 0 uses every core. The finished curve does not depend on it.
    int threads = 0;
    const std::atomic<bool>* stop = nullptr;
    /// Told the curve each time that every point has gained a board. Calls never overlap, but may
    /// come from any thread.
    std::function<void(const DensityCurve&)> onRound;
};

/// Each round blocks one board further and further, so neither curve ever rises. If stopped, the
/// curve holds the rounds that were finished. Throws std::invalid_argument for a plan out of range.
DensityCurve measureDensity(const DensityPlan& plan, const DensityOptions& options = {});

}  // namespace bitqueens
