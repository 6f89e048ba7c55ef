// What running a program asks of the operating system. system_posix.cpp and system_windows.cpp
// each define all of it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "grader/settings.h"

namespace bitqueens::check {

/// A program's full path, then its arguments. No shell sees them.
using CommandLine = std::vector<std::filesystem::path>;

struct Sandbox {
    /// A confined run writes only in its own folder.
    bool confined = false;
    /// Files and folders that it may read on Linux, besides the system's software.
    std::vector<std::filesystem::path> readable;
    /// Where Windows should look for its DLLs.
    std::filesystem::path libraries;
    /// It is a debugger, and changes the memory of the program that it starts.
    bool debugs = false;
};

/// Our side of a conversation with a program, through its standard input and output.
class Channel {
public:
    /// Throws std::system_error.
    Channel();
    ~Channel();

    /// Neither fails once the program has ended: nothing is sent, and nothing received.
    void send(std::string_view text);
    /// Waits for some of its output.
    std::string receive();
    /// The program then meets the end of its input.
    void finish();

private:
    friend class ProcessTree;
    struct State;
    std::unique_ptr<State> state_;
};

/// Streams are files, not pipes, so that neither side can block the other.
struct Launch {
    CommandLine command;
    std::filesystem::path folder;
    std::filesystem::path input;
    std::filesystem::path output;
    std::filesystem::path errors;
    Sandbox sandbox;
    /// They replace those of the same names in our own environment.
    std::vector<std::pair<std::string, std::string>> variables;
    /// In bytes. On Windows the executable sets it.
    std::uintmax_t stack = kMostMemory;
    /// If set, it takes the place of `input` and `output`. It serves one launch.
    Channel* channel = nullptr;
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

/// Whether a process that is confined to `folder` can write there, and cannot change `outside`.
/// On Linux it must not be able to read that file either.
bool confinementHolds(const std::filesystem::path& folder, const std::filesystem::path& outside);

/// MinGW's own functions take `\\teacher\share` for a relative path.
std::filesystem::path fullPath(const std::filesystem::path& path);
bool isFullPath(const std::filesystem::path& path);

bool isExecutable(const std::filesystem::path& file);

/// Where compilers and Python are looked for: the PATH, then where Windows editors put theirs.
std::vector<std::filesystem::path> toolFolders();

#ifdef _WIN32
inline constexpr bool kOnWindows = true;
#else
inline constexpr bool kOnWindows = false;
#endif

}  // namespace bitqueens::check
