#pragma once

#include <bitqueens/board.h>

namespace bitqueens::bench {

inline constexpr int kMaxYardstickSize = 32;

/// What every speed is a multiple of: the three-mask recursion in 32 bits, on one thread, with no
/// symmetry, no pruning and no way to stop it.
Count countWithYardstick(const Board& board);

}  // namespace bitqueens::bench
