// Counts the black half of the board and the white half apart, and multiplies. docs/performance.md
// works an example through these steps:
//
//   1. Cut: settle which rows and columns hold the black queens.            cuts.h
//   2. Place: list the ways to fill each of a colour's two lattices.        placements.h
//   3. Pair: find the placements of the two that share no diagonal.         pairs.h
//   4. Multiply: each pair of one colour goes with each pair of the other.  products.h
#pragma once

#include <functional>
#include <span>

#include "count/open_squares.h"
#include "count/tasks.h"

namespace bitqueens::counting {

/// A placement's diagonals and columns have to fit one word, and its lists 512 MB.
inline constexpr int kMaxHalvesSize = 22;

/// A solution may stand for a fraction of its images, but always for a whole number of thirds.
inline constexpr Count kThirds = 3;

/// Is given one task's share of the heat map, row by row and in thirds, on that task's thread. The
/// shares add up to a map whose mean over the board's symmetries is the true one.
using HeatSink = std::function<void(std::span<const Count> squares)>;

/// The tasks of one part of the count, which depend on the board alone. Each may run once.
Tasks halvesTasks(const OpenSquares& open, Part part = {}, HeatSink addHeat = {});

/// About how many nanoseconds the whole count takes on one thread.
double halvesCost(const OpenSquares& open);

}  // namespace bitqueens::counting
