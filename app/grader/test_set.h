#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include <random>
#include "generate/generate.h"
#include "grader/report.h"
#include "grader/settings.h"
#include "io/board_loader.h"

namespace bitqueens::check {

// The boards that programs are tried on, each with its right count.

/// The standard fixes this engine's output, so a seed gives the same boards everywhere.
using Random = std::mt19937_64;

Count rightCount(const Board& board, StopFlag stop);
Test testOf(const Board& board, StopFlag stop);

/// About `percent` of its squares are blocked. It has a solution, unless the size is 2 or 3.
Test solvableTest(int size, int percent, Random& random, StopFlag stop);

/// Smallest first, and the same every time.
std::vector<Test> trialBoards(Task task, int maxSize, StopFlag stop);

// A judge's tests on disk: 1.in with 1.out or 1.ans, or input1.txt with output1.txt.

struct TestFolder {
    /// One for each board, smallest board first.
    std::vector<Test> tests;
    /// An answer that is not the task's is one. If another task fits them all, it is the only one.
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

// Makes a set of tests for a judge.

inline constexpr int kMostTests = 1000;

struct TestPlan {
    SizeRange sizes{4, 13};
    /// The open task has one test for each size instead.
    int boards = 20;
    Seed seed = 1;
};

struct TestSet {
    /// Smallest first. There are none if the task is Blocked and the only sizes are 2 and 3.
    std::vector<Test> tests;
    /// Mistakes that these sizes can show, but for which there were too few boards.
    std::set<Mistake> missed;
};

/// Blocked boards all have solutions, and are picked to catch the known mistakes. A plan gives the
/// same set on every machine. Nothing if stopped.
std::optional<TestSet> makeTests(Task task, const TestPlan& plan, StopFlag stop = nullptr);

}  // namespace bitqueens::check
