// A followed program as an execution, for the views to draw.
#pragma once

#include "program/execution.h"
#include "tracer/wrong_step.h"

namespace bitqueens::tracer {

/// Step 0 is the start, and each later one shows a line that has just run.
std::shared_ptr<const Execution> executionOf(std::shared_ptr<const Analysis> analysis);

/// For a program that has not been followed: its source beside the board, with no steps. `line` is
/// marked, unless it is 0.
std::shared_ptr<const Execution> stillOf(std::vector<std::string> source, int line,
                                         const Board& board);

/// Where it is best opened: at its wrong step, or else at its start.
Position openingOf(const Analysis& analysis);

}  // namespace bitqueens::tracer
