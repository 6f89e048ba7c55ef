// What running a program asks of the operating system. system_posix.cpp and system_windows.cpp
// each define all of it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "grader/settings.h"

namespace bitqueens::check {

/// A program's full path, then its arguments. No shell sees them.
using CommandLine = std::vector<std::filesystem::path>;

/// Streams are files, not pipes, so that neither side can block the other.
struct Launch {
    CommandLine command;
    std::filesystem::path folder;
    std::filesystem::path input;
    std::filesystem::path output;
    std::filesystem::path errors;
};

struct Exit {
    enum class Kind { Returned, BadMemoryAccess, DivisionByZero, OtherCrash };

    Kind kind = Kind::Returned;
    /// As a shell would show it.
    int status = 0;
};

struct ProcessUse {
    std::int64_t id = 0;
    Seconds processorTime{};
    std::uintmax_t memory = 0;
};

/// A process and all that it starts. The destructor ends every one of them.
class ProcessTree {
public:
    /// Throws std::system_error if the program cannot be started.
    explicit ProcessTree(const Launch& launch);
    ~ProcessTree();

    /// How the first process ended, or nothing if it is still running after `pause`.
    std::optional<Exit> wait(std::chrono::milliseconds pause);
    /// Those that are alive now.
    std::vector<ProcessUse> processes() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

bool isExecutable(const std::filesystem::path& file);

/// Where compilers and Python are looked for: the PATH, then where Windows editors put theirs.
std::vector<std::filesystem::path> toolFolders();

#ifdef _WIN32
inline constexpr bool kOnWindows = true;
#else
inline constexpr bool kOnWindows = false;
#endif

}  // namespace bitqueens::check
