#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "board_io/board_file.h"

namespace bitqueens::check {

// The two contest tasks. In both, the answer is the number of solutions.

enum class Task {
    Blocked,  ///< The input is n, then n rows of `*` and `.`.
    Open,     ///< The input is n alone.
};

/// Above it, the right answers themselves take too long to count.
inline constexpr int kLargestTestSize = 16;

constexpr int defaultMaxSize(Task task) {
    return task == Task::Blocked ? 10 : 13;
}

inline std::string inputOf(Task task, const Board& board) {
    return task == Task::Blocked ? writeBoard(board) : std::to_string(board.size()) + '\n';
}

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

    int largestSize() const { return maxSize.value_or(defaultMaxSize(task)); }
};

}  // namespace bitqueens::check
