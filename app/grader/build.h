#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <variant>

#include "grader/programs.h"
#include "grader/report.h"
#include "grader/system.h"

namespace bitqueens::check {

/// Picks the first error out of a compiler's `messages` about `source`, which it knew as `name`.
Cause firstError(std::string_view messages, const std::string& name, std::string_view source);

/// The compiler or the Python that a program needs; empty for an executable. `namedCompiler` is as
/// in Settings. Throws a Problem if there is none.
std::filesystem::path toolFor(const Program& program, const std::filesystem::path& namedCompiler);

/// The command that runs a program, or why it does not compile. What it builds goes into `folder`.
/// Throws a Problem if the tool is to blame.
std::variant<CommandLine, Cause> build(const Program& program, const std::filesystem::path& tool,
                                       const std::filesystem::path& folder, StopFlag stop);

}  // namespace bitqueens::check
