// Runs a program line by line, and records what it does. C and C++ run under gdb, and Python under
// its own `sys.settrace`.
#pragma once

#include "grader/build.h"
#include "tracer/record.h"

namespace bitqueens::check {

/// What a recording may use. Its memory is limited like a compiler's.
struct RecordingLimits {
    int steps = 0;
    Seconds time{60};

    /// Of calls within calls: a little over what a search needs.
    static int depth(int boardSize) { return 2 * boardSize + 8; }
};

struct Recorded {
    tracer::Record record;
    /// The last whole number that it printed, if it finished.
    std::string answer;
};

/// `build` must have been made for recording. Throws a Cause if gdb cannot run the program.
Recorded recordOnBoard(const Build& build, const Tool& debugger, const Board& board,
                       const Settings& settings, RecordingLimits limits, StopFlag stop);

}  // namespace bitqueens::check
