// Why a board has no solution, where that can be seen without a search.
#pragma once

#include <optional>
#include <string>

#include "inputs.h"

namespace bitqueens::cli {

/// Pins that attack each other, or a row or a column that is all blocked.
std::optional<std::string> plainObstacle(const Board& board);

/// What to tell the user about a board that turned out to have no solution; often nothing.
std::string noteOnNoSolution(const Input& input);

}  // namespace bitqueens::cli
