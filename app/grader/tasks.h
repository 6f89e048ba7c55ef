// The judges' tasks. In all of them, the answer is the number of solutions.
#pragma once

#include <bitqueens/board.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bitqueens::check {

enum class Task { Blocked, Open, Hdu, Uva, Cses, Leetcode };

/// Above it, the right answers themselves take too long to count.
inline constexpr int kLargestTestSize = 16;

struct TaskRules {
    Task task{};
    /// The value of --task.
    const char* keyword = "";
    /// The signs of an open and a blocked square. Empty if the input has no rows.
    std::string_view squares;
    int smallestSize = 1;
    int usualMaxSize = 10;
    int largestSize = kLargestTestSize;
    /// The input has any number of cases, and then a 0.
    bool manyCases = false;
    /// The program is a function, which the judge calls.
    bool isFunction = false;

    bool hasBlocks() const { return !squares.empty(); }
    /// The input then leaves the size out.
    bool hasOneSize() const { return smallestSize == largestSize; }
};

/// In the order of the enum.
inline constexpr std::array<TaskRules, 6> kTasks{{
    {.task = Task::Blocked, .keyword = "blocked", .squares = "*."},
    {.task = Task::Open, .keyword = "open", .usualMaxSize = 13},
    {.task = Task::Hdu, .keyword = "hdu", .largestSize = 10, .manyCases = true},
    {.task = Task::Uva,
     .keyword = "uva",
     .squares = ".*",
     .smallestSize = 4,
     .largestSize = 14,
     .manyCases = true},
    {.task = Task::Cses,
     .keyword = "cses",
     .squares = ".*",
     .smallestSize = 8,
     .usualMaxSize = 8,
     .largestSize = 8},
    {.task = Task::Leetcode, .keyword = "leetcode", .usualMaxSize = 9, .isFunction = true},
}};

constexpr const TaskRules& rulesOf(Task task) {
    return kTasks.at(static_cast<std::size_t>(task));
}

constexpr int defaultMaxSize(Task task) {
    return rulesOf(task).usualMaxSize;
}

/// The task that a source seems to be written for: it cannot heed blocks without naming their sign.
Task likelyTask(std::string_view source);

/// What a program is given for `board`. In a task of many cases a small one comes before it, to
/// show a program that stops after one case or does not start each afresh.
std::string inputOf(Task task, const Board& board);

/// The same with no case before it.
std::string lastInputOf(Task task, const Board& board);

/// The boards of a judge's input, or nothing if it does not have the task's exact form.
std::optional<std::vector<Board>> casesIn(Task task, const std::string& input);

}  // namespace bitqueens::check
