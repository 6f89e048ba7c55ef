// A count from random samples, for boards too large to count.
#pragma once

#include <bitqueens/board.h>

#include <atomic>
#include <cstdint>

namespace bitqueens {

struct Estimate {
    /// With none, no sample reached a solution, and the figures below mean nothing: the count is
    /// unknown, not 0.
    Count hits = 0;
    double count = 0;
    /// A 95% interval.
    double low = 0;
    double high = 0;
};

struct EstimateOptions {
    double seconds = 0.7;
    /// If not 0, it takes just this many samples however long they need, and is repeatable.
    Count samples = 0;
    std::uint64_t seed = 1;
    const std::atomic<bool>* stop = nullptr;
};

/// If stopped, from the samples so far.
Estimate estimateCount(const Board& board, const EstimateOptions& options = {});

/// About how long the exact count takes on every core, from a sample of a few milliseconds at
/// most, and of next to nothing on a small board.
double expectedCountSeconds(const Board& board);

}  // namespace bitqueens
