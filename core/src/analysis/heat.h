// Where the solutions put their queens.
#pragma once

#include <bitqueens/count.h>

#include <optional>
#include <vector>
#include "analysis/estimate.h"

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

/// A heat map to show: exact, sampled, or the difference of two. A double holds every count that a
/// search could finish, to the last digit.
struct HeatFigures {
    /// Of a board with no solution.
    explicit HeatFigures(int boardSize);
    explicit HeatFigures(const Heat& heat);

    /// Nothing where no sample has reached the square, which therefore may not be 0.
    std::optional<double> at(Square square) const;
    /// A square that either has reached is known.
    void add(const HeatFigures& other, double weight);
    void scaleBy(double factor);

    bool operator==(const HeatFigures&) const = default;

    int size;
    double solutions = 0;
    /// Row by row.
    std::vector<double> squares;
    /// For each row, the columns whose figure is unknown.
    std::vector<Mask> unknown;
    bool exact = true;
    /// For an estimate: about how many samples it is worth.
    double samples = 0;
};

/// Exact if the samples take in the whole search. If stopped, from the samples so far.
HeatFigures estimateHeat(const Board& board, const EstimateOptions& options = {});

}  // namespace bitqueens
