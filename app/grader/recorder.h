// Runs a program line by line, and records what it does.
#pragma once

#include "grader/tools.h"
#include "tracer/record.h"

namespace bitqueens::check {

inline constexpr Limits kRecordingLimits{
    .time = Seconds(60), .memory = kToolLimits.memory, .idle = Seconds(10)};

struct RecordingRun {
    /// That of a plain run of a build for recording.
    Command command;
    std::filesystem::path folder;
    std::string input;
    int boardSize = 0;
    int steps = 0;
    StopFlag stop = nullptr;

    /// Of calls within calls: a little over what a search needs.
    int mostDepth() const { return 2 * boardSize + 8; }
};

// Each adds to a record that has its source, and returns what the program printed.

/// `file` is the source's name, as the compiler had it. Throws a Cause if gdb cannot run the
/// program.
std::string recordUnderGdb(const RecordingRun& run, const Tool& gdb, const std::string& file,
                           tracer::Record& record);
/// With `sys.settrace`.
std::string recordUnderPython(RecordingRun run, tracer::Record& record);

}  // namespace bitqueens::check
