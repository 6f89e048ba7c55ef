// Follows a program on a board: records it, and finds its queens and its first wrong step.
#pragma once

#include <variant>

#include "grader/build.h"
#include "tracer/wrong_step.h"

namespace bitqueens::check {

/// The most steps that are recorded on a board of the user's, and on one that the checker chose.
inline constexpr int kMostRecordedSteps = 60'000;
inline constexpr int kUsualRecordedSteps = 8'000;

/// What a right program is shown on, and any program's variables are told by: 5×5 where the task
/// allows, with blocks that no rotation or mirror maps onto each other.
Board sampleBoard(Task task);

/// Why that board is no input of the task. Empty if it is one. A pin closes the rest of its row.
std::string whyNotAnInput(const Board& board, Task task);

/// Builds the program for recording, once for any number of boards.
class Follower {
public:
    /// Throws a Cause if it cannot be built, or its language or the lack of gdb rules it out.
    Follower(const Program& program, Toolbox& tools, const Settings& settings, StopFlag stop);

    /// Throws a Cause if it cannot be recorded.
    tracer::Analysis follow(const Board& board, int mostSteps);

private:
    tracer::RecordedRun record(const Board& board, int mostSteps) const;

    const Settings& settings_;
    StopFlag stop_;
    Tool debugger_;
    Build build_;
    std::optional<tracer::RecordedRun> sample_;
};

/// A Cause is about the program or its tools, and a Problem about the rest.
using Followed = std::variant<std::shared_ptr<const tracer::Analysis>, Cause, Problem>;

/// With kMostRecordedSteps. The analysis is null if it was stopped.
Followed followProgram(const Program& program, const Board& board, const Settings& settings,
                       StopFlag stop);

}  // namespace bitqueens::check
