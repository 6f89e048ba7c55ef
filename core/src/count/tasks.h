// Runs the tasks of a count on several threads. It knows nothing of boards or methods.
#pragma once

#include <bitqueens/count.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "count/monitor.h"

namespace bitqueens::counting {

/// A count cut into independent tasks of about equal size, whose results add up to it.
struct Tasks {
    std::size_t count = 1;
    /// About what they will tell their meters, all together.
    double expectedWork = 0;
    /// Runs one task, on any thread. It may return anything once the meter has refused it.
    std::function<Count(std::size_t task, WorkMeter& meter)> run;
};

/// The numbers below `count`, in the same random order on every machine.
std::vector<std::size_t> shuffledNumbers(std::size_t count);

/// A fair share of the tasks.
Tasks partOf(Tasks tasks, Part part);

/// The sum, or nothing if stopped. The caller is one of the threads, and no more are started than
/// there are tasks. An exception on any of them ends the others and is thrown here, as
/// is std::overflow_error for a sum past 64 bits.
std::optional<Count> sumOf(const Tasks& tasks, const CountOptions& options);

}  // namespace bitqueens::counting
