#pragma once

#include <string>
#include <vector>

namespace bitqueens::bench {

/// A whole process, from its start to its end.
struct Timed {
    std::string output;
    double cpuSeconds = 0;
    double wallSeconds = 0;
};

/// Runs a program, with no shell. Throws std::runtime_error if it fails.
Timed timeProcess(std::vector<std::string> command);

}  // namespace bitqueens::bench
