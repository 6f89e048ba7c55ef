// Checks programs that count queens, by running them. They run with the user's own rights.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "grader/programs.h"
#include "grader/report.h"
#include "grader/settings.h"

namespace bitqueens::check {

/// Hands on one report for each program, in order, until it is stopped or meets a problem. A
/// missing compiler is noticed before anything runs.
std::optional<Problem> checkPrograms(std::span<const Program> programs, const Settings& settings,
                                     const std::function<void(Report)>& onReport,
                                     StopFlag stop = nullptr);

}  // namespace bitqueens::check
