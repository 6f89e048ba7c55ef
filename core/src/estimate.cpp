#include <bitqueens/estimate.h>

#include <chrono>

#include "count/matching.h"
#include "count/plans.h"
#include "count/tightest_tree.h"
#include "count/tree.h"
#include "stop.h"

namespace bitqueens {
namespace {

using namespace counting;

/// One population's descent of the tree. Its `count` is right on average.
struct Descent {
    double count = 0;
    Count hits = 0;
    /// Whether the population had room for every node, so that nothing was left to chance.
    bool exact = false;
};

Descent descend(const TightestTree& tree, Count population, TreeRandom& random) {
    double standsFor = 1;
    for (Nodes<TightestTree> nodes = tree.roots(); !nodes.empty();) {
        Count choices = 0;
        for (const TightNode& node : nodes) choices += std::popcount(node.pos);
        if (nodes.front().rowsLeft == 1) {
            return {standsFor * static_cast<double>(choices), choices, standsFor == 1};
        }
        const Count picks = std::min(choices, population);
        standsFor *= static_cast<double>(choices) / static_cast<double>(picks);
        nodes = sampleOfChildren(tree, nodes, choices, picks, random);
    }
    return {.exact = standsFor == 1};
}

/// Student's t that leaves 2.5% in each tail, as a series in 1 / degrees.
double studentT(double degrees) {
    return 1.96 + (2.372 + (2.823 + 2.556 / degrees) / degrees) / degrees;
}

class SampleTally {
public:
    void add(Descent descent) {
        ++descents_;
        hits_ += descent.hits;
        sum_ += descent.count;
        sumOfSquares_ += descent.count * descent.count;
    }

    // Where solutions are rare, a few descents carry the whole sum and the truth is more often far
    // above than far below. So the interval is a factor either way, and is as wide as those few
    // call for.
    Estimate estimate() const {
        if (hits_ == 0) return {};
        const double mean = sum_ / descents_;
        const double carrying = sum_ * sum_ / sumOfSquares_;
        const double relativeVariance =
            descents_ < 2 ? 1 : std::max(descents_ / carrying - 1, 0.0) / (descents_ - 1);
        const double factor = std::exp(studentT(carrying) * std::sqrt(relativeVariance));
        // A hit is a solution, so there is at least one.
        return {hits_, std::max(mean, 1.0), std::max(mean / factor, 1.0),
                std::max(mean * factor, 1.0)};
    }

private:
    double descents_ = 0;
    Count hits_ = 0;
    double sum_ = 0;
    double sumOfSquares_ = 0;
};

}  // namespace

Estimate estimateCount(const Board& board, const EstimateOptions& options) {
    // A descent takes a few milliseconds at most, and the interval needs a few dozen.
    constexpr Count kPopulation = 128;
    constexpr Count kFewestDescents = 32;
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();

    const OpenSquares open(board);
    if (!eachRowGetsAColumn(open.rows())) return {};
    const TightestTree tree({Piece{open}});
    std::seed_seq seeds{options.seed, options.seed >> 32};
    TreeRandom random(seeds);

    const bool timed = options.samples == 0;
    const Count population =
        timed ? kPopulation : std::clamp(options.samples / kFewestDescents, Count{1}, kPopulation);
    SampleTally tally;
    for (Count taken = 0; !stopRequested(options.stop);) {
        const Count next = timed ? population : std::min(population, options.samples - taken);
        const Descent descent = descend(tree, next, random);
        if (descent.exact) return {descent.hits, descent.count, descent.count, descent.count};
        tally.add(descent);
        taken += next;
        const std::chrono::duration<double> spent = Clock::now() - start;
        if (timed ? !(spent.count() < options.seconds) : taken == options.samples) break;
    }
    return tally.estimate();
}

double expectedCountSeconds(const Board& board) {
    // Up to here the whole count costs less than a prediction.
    constexpr int kLargestInstantSize = 10;
    if (board.size() <= kLargestInstantSize) return 0;
    const OpenSquares open(board);
    if (!eachRowGetsAColumn(open.rows())) return 0;
    return choosePlan(open, Method::Auto, false).secondsOnEveryCore();
}

}  // namespace bitqueens
