// Checks programs that count queens, by running them.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "grader/programs.h"
#include "grader/report.h"
#include "grader/settings.h"

namespace bitqueens::check {

/// Hands on one report for each program, in order, until it is stopped or meets a problem.
/// Whatever keeps one program from being checked is in its report, and does not stop the others.
std::optional<Problem> checkPrograms(std::span<const Program> programs, const Settings& settings,
                                     const std::function<void(Report)>& onReport,
                                     StopFlag stop = nullptr);

}  // namespace bitqueens::check
