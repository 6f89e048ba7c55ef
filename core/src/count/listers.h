// The searches of the counter, made to hand over each solution that they find.
#pragma once

#include "count/monitor.h"
#include "count/open_squares.h"
#include "count/trail.h"

namespace bitqueens::counting {

/// Visits every solution, in no set order, or fewer once the meter has refused it.
using Lister = void (*)(const OpenSquares& open, const SolutionVisitor& visit, WorkMeter& meter);

void listPlain(const OpenSquares& open, const SolutionVisitor& visit, WorkMeter& meter);
/// For boards up to `kMaxBatchSize`.
void listBatch(const OpenSquares& open, const SolutionVisitor& visit, WorkMeter& meter);
void listTightest(const OpenSquares& open, const SolutionVisitor& visit, WorkMeter& meter);

}  // namespace bitqueens::counting
