// Where the solutions put their queens. Internal: not installed.
#pragma once

#include <bitqueens/count.h>

#include <optional>
#include <vector>

namespace bitqueens {

struct Heat {
    int size = 0;
    Count solutions = 0;
    /// Row by row: the solutions with a queen on each square.
    std::vector<Count> squares;

    Count at(Square square) const { return squares.at(square.row * size + square.column); }

    bool operator==(const Heat&) const = default;
};

/// In one pass. Nothing if stopped.
std::optional<Heat> heatOf(const Board& board, const CountOptions& options = {});

/// About how long that takes on every core, from a sample of a few milliseconds at most.
double expectedHeatSeconds(const Board& board);

}  // namespace bitqueens
