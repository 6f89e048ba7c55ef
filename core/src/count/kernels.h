// The inner loops of the row-by-row search.
#pragma once

#include <span>

#include "count/frontier.h"
#include "count/monitor.h"
#include "count/open_squares.h"

namespace bitqueens::counting {

/// Counts the solutions below `calls`, which are to fill row `depth`. Its unit of work is one
/// queen placed.
using Kernel = Count (*)(const OpenSquares& open, int depth, std::span<const Call> calls,
                         WorkMeter& meter);

Count countPlain(const OpenSquares& open, int depth, std::span<const Call> calls, WorkMeter& meter);

/// A row has to fit a 32-bit lane.
inline constexpr int kMaxBatchSize = 32;

Count countBatch(const OpenSquares& open, int depth, std::span<const Call> calls, WorkMeter& meter);

}  // namespace bitqueens::counting
