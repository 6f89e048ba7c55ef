#pragma once

#include <bitqueens/board.h>

#include <vector>

namespace bitqueens::test {

/// Every solution, as a column for each row, in lexicographic order. It compares squares one by
/// one and uses no mask, so it shares no mistake with the code under test.
std::vector<std::vector<int>> solveBySquares(const Board& board);

}  // namespace bitqueens::test
