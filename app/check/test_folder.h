// A judge's tests on disk: 1.in, 1.out, 2.in, …
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "problem.h"
#include "settings.h"
#include "stop.h"

namespace bitqueens::check {

struct TestFolder {
    /// One for each `.in` file, smallest board first.
    std::vector<Test> tests;
    /// The `.out` files that do not hold the right count. The tests do not rely on them.
    std::vector<std::filesystem::path> wrongAnswers;
    std::vector<Problem> problems;
};

/// Nothing if stopped.
std::optional<TestFolder> readTests(const std::filesystem::path& folder, Task task,
                                    StopFlag stop = nullptr);

/// The files that `writeTests` would replace with something else.
std::vector<std::filesystem::path> filesThatWouldChange(const std::filesystem::path& folder,
                                                        Task task, std::span<const Test> tests);

/// Makes the folder if need be, and replaces files of the same names. If one of them may not be
/// replaced, none is.
std::optional<Problem> writeTests(const std::filesystem::path& folder, Task task,
                                  std::span<const Test> tests);

}  // namespace bitqueens::check
