#include "grader/run.h"

#include <fstream>
#include <future>
#include <map>
#include <random>
#include <thread>

#include "grader/printed_text.h"
#include "grader/report.h"
#include "io/files.h"

namespace bitqueens::check {
namespace {

namespace fs = std::filesystem;

/// Between looks at a running program. One that ends is noticed at once.
constexpr std::chrono::milliseconds kPollInterval(100);

std::uintmax_t bytesIn(const fs::path& folder) {
    std::uintmax_t total = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        // Opened, because Windows lists the size that a file had when it was last closed.
        std::error_code ignored;
        if (!entry->is_regular_file(ignored)) continue;
        const std::streamoff size = std::ifstream(entry->path(), std::ios::ate).tellg();
        total += std::max<std::streamoff>(size, 0);
    }
    return total;
}

/// Adds up what a tree of processes uses. It counts pauses and never reads a clock, so a machine
/// that stalls or sleeps takes nothing from the program.
class ResourceMeter {
public:
    explicit ResourceMeter(const Limits& limits) : limits_(limits) {}

    /// Call it after each pause.
    std::optional<Limit> measure(const std::vector<ProcessUse>& processes) {
        const Seconds before = processorTime_;
        std::uintmax_t memory = 0;
        for (const ProcessUse& process : processes) {
            Seconds& counted = timeOf_[process.id];
            processorTime_ += std::max(process.processorTime - counted, Seconds::zero());
            counted = process.processorTime;
            memory += process.memory;
        }
        idle_ = processorTime_ > before ? Seconds::zero() : idle_ + Seconds(kPollInterval);
        waited_ += kPollInterval;

        if (processes.size() > kMostProcesses) return Limit::Processes;
        if (memory > limits_.memory) return Limit::Memory;
        if (processorTime_ > limits_.time) return Limit::Time;
        // The second test is for a program that wakes now and then, only to sleep again.
        if (idle_ > limits_.idle || waited_ > 12 * (limits_.time + Seconds(3)))
            return Limit::Waiting;
        return std::nullopt;
    }

    bool isIdle() const { return idle_ > Seconds::zero(); }
    Seconds processorTime() const { return processorTime_; }

private:
    Limits limits_;
    std::map<std::int64_t, Seconds> timeOf_;
    Seconds processorTime_{};
    Seconds idle_{};
    Seconds waited_{};
};

using Talk = std::function<void(Channel&)>;

void supervise(const Launch& launch, const Limits& limits, Run& run, StopFlag stop,
               const IsDone& isDone, const Talk& talk) {
    const auto noteOutput = [&] {
        run.bytesWritten = bytesIn(launch.folder) + bytesIn(launch.output.parent_path());
        if (run.bytesWritten > limits.output) run.exceeded = Limit::Output;
    };
    ResourceMeter meter(limits);
    // It is waited for after the tree has ended, which ends whatever it was waiting for.
    std::future<void> talking;
    std::optional<ProcessTree> tree(std::in_place, launch);
    if (talk) {
        talking = std::async(std::launch::async, [&] {
            const std::unique_ptr<Channel, void (*)(Channel*)> finisher(
                launch.channel, [](Channel* channel) { channel->finish(); });
            talk(*launch.channel);
        });
    }
    std::optional<Exit> exit;
    while (!run.exceeded && !exit) {
        exit = tree->wait(kPollInterval);
        throwIfStopped(stop);
        if (!exit) run.exceeded = meter.measure(tree->processes());
        noteOutput();
        if (!exit && !run.exceeded && meter.isIdle() && isDone &&
            isDone(scratchFileText(launch.output))) {
            run.exceeded = Limit::Waiting;
        }
    }
    run.exit = exit.value_or(Exit());
    run.processorTime = meter.processorTime();
    tree.reset();
    if (talking.valid()) talking.get();
}

Run launchWithin(const Limits& limits, const Command& command, const fs::path& folder,
                 std::string_view input, StopFlag stop, const IsDone& isDone, const Talk& talk) {
    const ScratchFolder streams;
    Launch launch{.command = command.words,
                  .folder = folder,
                  .input = streams.path() / "input",
                  .output = streams.path() / "output",
                  .errors = streams.path() / "errors",
                  .sandbox = command.sandbox,
                  // Messages are read in English, a cache would be outside the folder, and gdb
                  // has no business on the network.
                  .variables = {{"LC_ALL", "C"},
                                {"LANGUAGE", ""},
                                {"CCACHE_DISABLE", "1"},
                                {"DEBUGINFOD_URLS", ""},
                                {"ASAN_OPTIONS", "detect_leaks=0"}},
                  .stack = limits.stack};
    putScratchFile(launch.input, input);
    Run run;
    try {
        std::optional<Channel> channel;
        if (talk) launch.channel = &channel.emplace();
        supervise(launch, limits, run, stop, isDone, talk);
    } catch (const std::system_error& error) {
        run.startError = error.code();
    }
    if (!run.exceeded || run.exceeded == Limit::Waiting) {
        run.output = scratchFileText(launch.output);
        run.errors = scratchFileText(launch.errors);
    }
    return run;
}

std::vector<fs::path> taskFiles(const fs::path& folder, const Settings& settings,
                                const char* extension) {
    if (!settings.fileStem.empty()) return {folder / pathFromUtf8(settings.fileStem + extension)};
    return {(folder / "queens") += extension, (folder / "mathgame") += extension};
}

/// Gives the input, which is in the task's files afterwards.
std::string putInput(const fs::path& folder, const Board& board, const Settings& settings) {
    std::string input = inputOf(settings.task, board);
    putTaskFiles(folder, input, settings);
    return input;
}

/// More than a program would print even if it showed every call of its search.
bool printedTooMuch(const Run& run, const Board& board) {
    const int kilobytesLog2 = 2 * std::min(board.size(), 10);
    return run.bytesWritten > std::uintmax_t{1024} << kilobytesLog2;
}

Cause::Kind causeOfStop(const Run& run, const Board& board) {
    using enum Cause::Kind;
    switch (*run.exceeded) {
        case Limit::Time: return printedTooMuch(run, board) ? EndlessOutput : OutOfTime;
        case Limit::Waiting: return Waits;
        case Limit::Memory: return OutOfMemory;
        case Limit::Output: return EndlessOutput;
        case Limit::Processes: return TooManyProcesses;
    }
    return None;
}

std::string lastErrorOf(const Run& run) {
    constexpr std::size_t kTail = 4096;
    const std::string_view errors = run.errors;
    const auto lines = linesOf(errors.substr(errors.size() - std::min(errors.size(), kTail)));
    return lines.empty() ? "" : printableLine(lines.back());
}

/// An exit status other than 0 is forgiven after an answer, unless an error message goes with it:
/// `void main` returns any number. The messages that a closing pause causes do not count: Python's
/// at the end of the input, and the shell's where there is no `pause`.
bool hasCrashed(const Run& run, bool answered) {
    if (run.exit.status == 0) return false;
    if (run.exit.kind != Exit::Kind::Returned || !answered) return true;
    const std::string error = lastErrorOf(run);
    return !error.empty() && !error.starts_with("EOFError") && !error.ends_with("not found");
}

Cause causeOfNoAnswer(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const fs::path& file = entry->path();
        if (file.extension() != ".in" && !lastWholeNumbers(scratchFileText(file)).empty()) {
            return {.kind = Cause::Kind::WrongFile, .text = printableLine(utf8Of(file.filename()))};
        }
    }
    return {Cause::Kind::NoNumber};
}

Cause troubleOf(const Run& run, const Board& board, const fs::path& folder, bool answered) {
    using enum Cause::Kind;
    // As it would for a key, with nobody there to press one.
    if (run.exceeded == Limit::Waiting && answered) return {};
    if (run.exceeded) return {causeOfStop(run, board)};
    if (run.exit.kind == Exit::Kind::BadMemoryAccess) return {BadMemoryAccess};
    if (run.exit.kind == Exit::Kind::DivisionByZero) return {DivisionByZero};
    if (hasCrashed(run, answered)) {
        return {.kind = Failed, .number = run.exit.status, .text = lastErrorOf(run)};
    }
    return answered ? Cause() : causeOfNoAnswer(folder);
}

}  // namespace

ScratchFolder::ScratchFolder() {
    const fs::path parent = fullPath(fs::temp_directory_path());
    do {
        path_ = parent / ("bitqueens-check-" + std::to_string(std::random_device()()));
    } while (!fs::create_directory(path_));
    fs::permissions(path_, fs::perms::owner_all);
}

ScratchFolder::~ScratchFolder() {
    // Windows lets go of a killed program's files only a moment later.
    constexpr int kMostTries = kOnWindows ? 40 : 1;
    std::error_code error;
    for (int tries = 0; tries < kMostTries; ++tries) {
        if (tries > 0) std::this_thread::sleep_for(std::chrono::milliseconds(50));
        fs::remove_all(path_, error);
        if (!error) return;
    }
}

void putScratchFile(const fs::path& file, std::string_view bytes) {
    std::ofstream out(file, std::ios::binary);
    if (!(out << bytes << std::flush)) {
        throw Problem{Problem::Kind::CannotWrite, file, lastStreamError()};
    }
}

std::string scratchFileText(const fs::path& file) {
    std::error_code ignored;
    if (!fs::is_regular_file(fs::symlink_status(file, ignored))) return {};
    return readRegularFile(file).value_or("");
}

Run runWithin(const Limits& limits, const Command& command, const fs::path& folder,
              std::string_view input, StopFlag stop, const IsDone& isDone) {
    return launchWithin(limits, command, folder, input, stop, isDone, {});
}

Run converse(const Limits& limits, const Command& command, const fs::path& folder, StopFlag stop,
             const Talk& talk) {
    return launchWithin(limits, command, folder, "", stop, {}, talk);
}

void putTaskFiles(const fs::path& folder, std::string_view input, const Settings& settings) {
    for (const fs::path& file : taskFiles(folder, settings, ".in")) putScratchFile(file, input);
}

std::vector<std::string> numbersWritten(const std::string& output, const fs::path& folder,
                                        const Settings& settings) {
    for (const fs::path& file : taskFiles(folder, settings, ".out")) {
        auto numbers = lastWholeNumbers(scratchFileText(file));
        if (!numbers.empty()) return numbers;
    }
    return lastWholeNumbers(output);
}

Cause brokenTool(const fs::path& tool, const Run& run) {
    const std::string said = run.startError ? run.startError.message() : lastErrorOf(run);
    return {.kind = Cause::Kind::BrokenTool,
            .text = printableLine(utf8Of(tool.filename())) + (said.empty() ? "" : ": " + said)};
}

Outcome runOnBoard(const Command& command, const Test& test, const Settings& settings,
                   StopFlag stop) {
    const ScratchFolder folder;
    // Any other number may be part of a prompt, with the answer still to come.
    const auto hasAnswered = [&](const std::string& output) {
        return Outcome{numbersWritten(output, folder.path(), settings)}.answer() ==
               std::to_string(test.expected);
    };
    const Run run = runWithin({settings.timeLimit}, command, folder.path(),
                              putInput(folder.path(), test.board, settings), stop, hasAnswered);
    if (run.startError) {
        throw Cause{.kind = Cause::Kind::CannotStart, .text = run.startError.message()};
    }
    const bool waited = run.exceeded == Limit::Waiting;
    Outcome outcome{.timeUsed = run.processorTime / settings.timeLimit};
    if (waited && !hasAnswered(run.output)) outcome.timeUsed = 1;
    if (!run.exceeded || waited)
        outcome.numbers = numbersWritten(run.output, folder.path(), settings);
    outcome.trouble = troubleOf(run, test.board, folder.path(), !outcome.numbers.empty());
    return outcome;
}

std::string errorsOnBoard(const Command& command, const Board& board, const Settings& settings,
                          StopFlag stop) {
    // A smaller stack, so that a recursion without end overflows it in time.
    const Limits limits{
        .time = settings.timeLimit, .memory = 4 * kMostMemory, .stack = kMostMemory / 8};
    const ScratchFolder folder;
    const auto hasAnswered = [&](const std::string& output) {
        return !numbersWritten(output, folder.path(), settings).empty();
    };
    const Run run = runWithin(limits, command, folder.path(),
                              putInput(folder.path(), board, settings), stop, hasAnswered);
    // Free Pascal reports to the output.
    return run.exit.status == 0 ? "" : run.output + '\n' + run.errors;
}

}  // namespace bitqueens::check
