#include "analysis/estimate.h"

#include "analysis/descent.h"
#include "count/matching.h"
#include "count/plans.h"

namespace bitqueens {
namespace {

using namespace counting;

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

    const OpenSquares open(board);
    if (isShortOfLines(open.rows())) return {};
    const Count population =
        options.samples == 0 ? kPopulation
                             : std::clamp(options.samples / kFewestDescents, Count{1}, kPopulation);
    SampleTally tally;
    for (Sampler sampler(open, options); sampler.wantsMore();) {
        const Descent descent = sampler.descend(population);
        if (descent.exact) return {descent.hits, descent.count, descent.count, descent.count};
        tally.add(descent);
    }
    return tally.estimate();
}

double expectedCountSeconds(const Board& board) {
    // Up to here the whole count costs less than a prediction.
    constexpr int kLargestInstantSize = 10;
    if (board.size() <= kLargestInstantSize) return 0;
    const OpenSquares open(board);
    if (isShortOfLines(open.rows())) return 0;
    return choosePlan(open, Method::Auto, false).secondsOnEveryCore();
}

}  // namespace bitqueens
