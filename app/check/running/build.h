#pragma once

#include <variant>

#include "programs.h"
#include "report.h"
#include "running/system.h"
#include "stop.h"

namespace bitqueens::check {

/// The command that runs a program, or why it does not compile. What it builds goes into `folder`.
/// Throws a Problem if the tool is to blame.
std::variant<CommandLine, Cause> build(const Program& program, const std::filesystem::path& tool,
                                       const std::filesystem::path& folder, StopFlag stop);

}  // namespace bitqueens::check
