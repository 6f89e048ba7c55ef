// From runs to a verdict. It knows a program only as a Runner, and starts no process itself.
#pragma once

#include <span>

#include "grader/report.h"
#include "grader/settings.h"

namespace bitqueens::check {

/// Runs the tests up to the first failure, shrinks that, and looks for its cause. For both
/// functions the tests come smallest first.
Report findSmallestFailure(const Runner& run, Task task, std::span<const Test> tests,
                           StopFlag stop);

/// Reports the first failure as it is.
Report runEveryTest(const Runner& run, Task task, std::span<const Test> tests, StopFlag stop);

}  // namespace bitqueens::check
