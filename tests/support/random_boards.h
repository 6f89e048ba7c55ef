#pragma once

#include <bitqueens/board.h>

#include <functional>
#include <ostream>
#include <random>

namespace bitqueens {

void PrintTo(const Board& board, std::ostream* out);

namespace test {

using Random = std::mt19937_64;

/// From `low` to `high`, both included; the same on every standard library.
int pick(Random& random, int low, int high);

/// Up to 9×9, at any density, sometimes with pins.
Board smallBoard(Random& random);

/// For n >= 4: at least one solution, and so crowded that its whole search is quick at any size.
Board crowdedBoard(Random& random, int n);

/// Checks `property` on `rounds` small boards, and on crowded ones of widths 31, 32, 33, 63 and
/// 64. The seed is fixed, and a failure prints its board.
void forRandomBoards(int rounds, const std::function<void(const Board&, Random&)>& property);

}  // namespace test
}  // namespace bitqueens
