// The searches of the counter, made to hand over each solution that they find.
#pragma once

#include <functional>
#include <span>

#include "count/monitor.h"
#include "count/open_squares.h"

namespace bitqueens::counting {

/// Is given one bit for each row: its queen.
using SolutionVisitor = std::function<void(std::span<const Mask> queens)>;

/// Visits every solution, in no set order, or fewer once the meter has refused it.
using Lister = void (*)(const OpenSquares& open, const SolutionVisitor& visit, WorkMeter& meter);

void listPlain(const OpenSquares& open, const SolutionVisitor& visit, WorkMeter& meter);

}  // namespace bitqueens::counting
