// Ways to make a board. A seed gives the same board on every platform.
#pragma once

#include <bitqueens/board.h>

#include <atomic>
#include <cstdint>
#include <optional>

namespace bitqueens {

using Seed = std::uint64_t;

/// That share of the squares, to the nearest square.
constexpr int squaresInPercent(int size, int percent) {
    return (size * size * percent + 50) / 100;
}

/// Blocks exactly `squaresInPercent` squares. With the same seed, a higher share only adds blocks.
/// Throws std::invalid_argument unless 0 <= percent <= 100.
Board randomlyBlocked(int size, int percent, Seed seed);

/// Open squares become blocked and blocked ones open. Pins stay.
Board inverted(const Board& board);

/// Sizes 2 and 3 have no solution to hide.
constexpr bool hasPuzzles(int size) {
    return size != 2 && size != 3;
}

/// A board with no pins and exactly one solution, or nothing if stopped. Up to 12×12, opening any
/// further square would add a solution; above, a square also stays blocked if that is slow to tell.
/// Throws std::invalid_argument unless `hasPuzzles(size)`.
std::optional<Board> makePuzzle(int size, Seed seed, const std::atomic<bool>* stop = nullptr);

}  // namespace bitqueens
