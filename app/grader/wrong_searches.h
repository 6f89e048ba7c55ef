// Simulates the known mistakes, to tell what a program that made one would print.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "grader/report.h"
#include "grader/settings.h"

namespace bitqueens::check {

/// Signed, because a total that overflows can turn negative.
using Answer = std::int64_t;

/// One way to make a mistake. Most have several, such as one for each direction.
struct WrongSearch {
    Mistake mistake{};
    /// Nothing if that would take too long to work out.
    std::function<std::optional<Answer>(const Test&, StopFlag)> answer;
};

/// Those that the task can show.
std::vector<const WrongSearch*> wrongSearchesOf(Task task);

}  // namespace bitqueens::check
