// A heat map to show: exact, sampled, or the difference of two. Internal: not installed.
#pragma once

#include "analysis/estimate.h"
#include "analysis/heat.h"

namespace bitqueens {

/// A double holds every count that a search could finish, to the last digit.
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
