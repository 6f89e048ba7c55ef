#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "grader/tasks.h"

namespace bitqueens::check {

/// How far a program is tried on the tasks that were not chosen.
inline constexpr int kOtherTaskSize = 8;

using Seconds = std::chrono::duration<double>;

/// What one run may use, together with all that it starts. Time is in the settings.
inline constexpr std::uintmax_t kMostMemory = std::uintmax_t{512} << 20;
inline constexpr std::uintmax_t kMostOutput = std::uintmax_t{64} << 20;
inline constexpr int kMostProcesses = 300;

struct Test {
    Board board;
    Count expected = 0;
    /// Its file's name, if it has one.
    std::string name;
};

struct Settings {
    Task task = Task::Blocked;
    std::optional<int> maxSize;
    /// Processor time, for each run.
    Seconds timeLimit{2};
    /// A path, or a name to look for. Empty for the usual ones.
    std::filesystem::path compiler;
    /// If there are any, they replace the checker's own boards, and every one is run.
    std::vector<Test> tests;
    /// The task's files are this with `.in` and `.out`. Empty for those of the two contests.
    std::string fileStem;
    /// Programs are still confined wherever they can be.
    bool mayRunUnconfined = false;
    /// Otherwise a program is followed only where that may give the line to look at.
    bool followsAll = false;

    int largestSize() const {
        const TaskRules& rules = rulesOf(task);
        return std::clamp(maxSize.value_or(rules.usualMaxSize), rules.smallestSize,
                          rules.largestSize);
    }
};

}  // namespace bitqueens::check
