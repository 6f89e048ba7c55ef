// Runs a command until it ends or exceeds a limit.
#pragma once

#include <filesystem>
#include <functional>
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

/// Empty if it is missing or is not a plain file: a link could lead to the answers.
std::string scratchFileText(const std::filesystem::path& file);

struct Limits {
    /// Processor time, so that a busy machine costs a program nothing.
    Seconds time{};
    std::uintmax_t memory = kMostMemory;
    std::uintmax_t stack = kMostMemory;
    std::uintmax_t output = kMostOutput;
    /// With no work done at all.
    Seconds idle = time + Seconds(3);
};

/// A precompiled header is larger than any program's output may be.
inline constexpr Limits kToolLimits{
    .time = Seconds(60), .memory = 4 * kMostMemory, .output = kMostMemory};

struct Command {
    CommandLine words;
    Sandbox sandbox;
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

/// Asked, with the output so far, while a run is idle. If it says yes, the run ends as Waiting.
using IsDone = std::function<bool(const std::string& output)>;

/// Nothing that the command started is left running afterwards.
Run runWithin(const Limits& limits, const Command& command, const std::filesystem::path& folder,
              std::string_view input, StopFlag stop, const IsDone& isDone = {});

/// The same, while `talk` speaks to the command on another thread. The command's input ends when
/// `talk` returns, and its output when it is stopped.
Run converse(const Limits& limits, const Command& command, const std::filesystem::path& folder,
             StopFlag stop, const std::function<void(Channel&)>& talk);

/// Puts the input in the task's `.in` file.
void putTaskFiles(const std::filesystem::path& folder, std::string_view input,
                  const Settings& settings);
/// The last few in the task's `.out` file, or else in the output.
std::vector<std::string> numbersWritten(const std::string& output,
                                        const std::filesystem::path& folder,
                                        const Settings& settings);

/// For a tool that has failed where it should not.
Cause brokenTool(const std::filesystem::path& tool, const Run& run);

/// Runs a program in a fresh folder, as a contest would. The input is on standard input and in the
/// task's `.in` file. The answer is in its `.out` file, or else in the output. Throws a Cause if
/// the system refuses to start the program.
Outcome runOnBoard(const Command& command, const Test& test, const Settings& settings,
                   StopFlag stop);

/// The error messages of such a run, with room for a sanitizer.
std::string errorsOnBoard(const Command& command, const Board& board, const Settings& settings,
                          StopFlag stop);

}  // namespace bitqueens::check
