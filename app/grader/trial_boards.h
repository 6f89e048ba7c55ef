// The boards that programs are tried on, each with its right count.
#pragma once

#include <random>
#include <vector>

#include "grader/report.h"
#include "grader/settings.h"
#include "io/board_loader.h"

namespace bitqueens::check {

/// The standard fixes this engine's output, so a seed gives the same boards everywhere.
using Random = std::mt19937_64;

Count rightCount(const Board& board, StopFlag stop);
Test testOf(const Board& board, StopFlag stop);

std::vector<Test> openBoards(SizeRange sizes, StopFlag stop);

/// About `percent` of its squares are blocked. It has a solution, unless the size is 2 or 3.
Test solvableTest(int size, int percent, Random& random, StopFlag stop);

/// Smallest first, and the same every time.
std::vector<Test> trialBoards(Task task, int maxSize, StopFlag stop);

}  // namespace bitqueens::check
