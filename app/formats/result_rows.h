// The kinds of result that both programs write, each with its columns.
#pragma once

#include <bitqueens/heat_figures.h>
#include <bitqueens/search.h>

#include "results.h"

namespace bitqueens {

inline ResultColumns heatColumns(bool estimated) {
    return {"row", "column", estimated ? "estimate" : "solutions"};
}
/// An unknown square is `?` in text, and empty in a table.
void addHeat(Results& results, const HeatFigures& heat);

inline const ResultColumns kSolutionColumns{"columns"};
void addSolution(Results& results, const Path& queens);

inline const ResultColumns kEstimateColumns{"estimate", "low", "high", "hits", "count_seconds"};
void addEstimate(Results& results, const Estimate& estimate, double secondsToCount);

/// "about 3 min".
std::string describeTime(double seconds);

}  // namespace bitqueens
