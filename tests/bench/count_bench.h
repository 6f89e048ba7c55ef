#pragma once

#include "boards.h"

namespace bitqueens::bench {

/// Adds the benchmark `count/NAME`, which sets the counter against the yardstick on that board.
void registerCountRatio(const NamedBoard& named);

}  // namespace bitqueens::bench
