// Finds the line to look at in what a compiler, a sanitizer or Python has said.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "grader/report.h"

namespace bitqueens::check {

struct Source {
    /// As the tools know it.
    std::string name;
    /// As the student knows it. Empty for the main file, which a report names anyway.
    std::string shownName;
    std::string text;
};

Cause firstError(std::string_view messages, std::span<const Source> sources);

/// The gravest of the warnings that often mean a slip. Matters of style are left out.
std::optional<Slip> slipInWarnings(std::string_view messages, std::span<const Source> sources);

/// What a run-time check or an exception has reported.
std::optional<Slip> slipInRun(std::string_view errors, std::span<const Source> sources);

}  // namespace bitqueens::check
