// Knuth's estimator, with a population in place of a single path.
#pragma once

#include <chrono>

#include "analysis/estimate.h"
#include "count/tightest_tree.h"
#include "count/tree.h"

namespace bitqueens::counting {

/// One population's descent of the tree. Its `count` is right on average.
struct Descent {
    double count = 0;
    Count hits = 0;
    /// Whether the population had room for every node, so that nothing was left to chance.
    bool exact = false;
};

/// Makes one descent after another, for as long as the options say.
class Sampler {
public:
    Sampler(const OpenSquares& open, const EstimateOptions& options);

    bool wantsMore() const;
    /// It takes a smaller population if fewer samples are left.
    Descent descend(Count population);
    Count samplesTaken() const { return taken_; }

    /// Adds `weight` to each square of each solution that the last descent reached.
    void addSolutions(double weight, std::span<double> squares);

private:
    using Clock = std::chrono::steady_clock;

    struct Placed {
        /// The place of the queen before her, or -1.
        int parent = -1;
        /// Row by row.
        int square = 0;
        double solutions = 0;
    };

    Clock::time_point start_ = Clock::now();
    const EstimateOptions& options_;
    int size_;
    TightestTree tree_;
    TreeRandom random_;
    Count taken_ = 0;
    /// The queens of the last descent, each after her parent.
    std::vector<Placed> placed_;
};

}  // namespace bitqueens::counting
