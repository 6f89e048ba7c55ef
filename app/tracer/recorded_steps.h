// A followed program as an execution, for the views to draw.
#pragma once

#include "program/execution.h"
#include "tracer/wrong_step.h"

namespace bitqueens::tracer {

/// Step 0 is the start, and each later one shows a line that has just run.
std::shared_ptr<const Execution> executionOf(std::shared_ptr<const Analysis> analysis);

/// Where it is best opened: at its wrong step, or else at its start.
Position openingOf(const Analysis& analysis);

}  // namespace bitqueens::tracer
