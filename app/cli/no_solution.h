// Why a board has no solution, where that can be seen without a search.
#pragma once

#include <optional>
#include <string>

#include "analysis/explain.h"
#include "cli/inputs.h"

namespace bitqueens::cli {

std::string describeReason(const PlainReason& reason, int size);

/// The plain reason, if it lies in the blocks and pins and so may be a mistake.
std::optional<std::string> plainObstacle(const Board& board);

/// What to tell the user about a board that turned out to have no solution; often nothing.
std::string noteOnNoSolution(const Input& input);

}  // namespace bitqueens::cli
