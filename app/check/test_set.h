// Makes a set of tests for a judge.
#pragma once

#include <bitqueens/making.h>

#include <optional>
#include <set>
#include <vector>

#include "board_sizes.h"
#include "mistake.h"
#include "settings.h"
#include "stop.h"

namespace bitqueens::check {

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
