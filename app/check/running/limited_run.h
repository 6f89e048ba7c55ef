// Runs a command until it ends or passes a limit.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "running/system.h"
#include "stop.h"

namespace bitqueens::check {

struct Limits {
    /// Processor time, so that a busy machine costs a program nothing.
    Seconds time{};
    std::uintmax_t memory = kMostMemory;
};

enum class Limit { Time, Waiting, Memory, Output, Processes };

struct Run {
    /// If it was stopped. Otherwise see `exit`.
    std::optional<Limit> passed;
    Exit exit;
    /// If it never started, the system's reason.
    std::error_code startError;
    Seconds processorTime{};
    /// To its streams, and to files in its folder.
    std::uintmax_t bytesWritten = 0;
    std::string output;
    std::string errors;

    bool succeeded() const { return !passed && !startError && exit.status == 0; }
};

/// Nothing that the command started is left running afterwards.
Run runWithin(const Limits& limits, const CommandLine& command, const std::filesystem::path& folder,
              std::string_view input, StopFlag stop);

}  // namespace bitqueens::check
