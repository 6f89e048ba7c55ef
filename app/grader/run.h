// Runs a command until it ends or exceeds a limit.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "grader/report.h"
#include "grader/system.h"

namespace bitqueens::check {

/// A new, private folder among the temporary files. It is removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// Throws a Problem.
void putScratchFile(const std::filesystem::path& file, std::string_view bytes);

/// Empty if it is missing or is not a plain file.
std::string scratchFileText(const std::filesystem::path& file);

struct Limits {
    /// Processor time, so that a busy machine costs a program nothing.
    Seconds time{};
    std::uintmax_t memory = kMostMemory;
};

enum class Limit { Time, Waiting, Memory, Output, Processes };

struct Run {
    /// If it was stopped. Otherwise see `exit`.
    std::optional<Limit> exceeded;
    Exit exit;
    /// If it never started, the system's reason.
    std::error_code startError;
    Seconds processorTime{};
    /// To its streams, and to files in its folder.
    std::uintmax_t bytesWritten = 0;
    std::string output;
    std::string errors;

    bool succeeded() const { return !exceeded && !startError && exit.status == 0; }
};

/// Nothing that the command started is left running afterwards.
Run runWithin(const Limits& limits, const CommandLine& command, const std::filesystem::path& folder,
              std::string_view input, StopFlag stop);

/// Runs a program in a fresh folder, as a contest would. The input is on standard input and in
/// queens.in and mathgame.in. The answer is in queens.out or mathgame.out, or else in the output.
Outcome runOnBoard(const CommandLine& command, const Board& board, const Settings& settings,
                   StopFlag stop);

}  // namespace bitqueens::check
