#include "running/limited_run.h"

#include <fstream>
#include <map>

#include "running/scratch_folder.h"

namespace bitqueens::check {
namespace {

namespace fs = std::filesystem;

/// Between looks at a running program. One that ends is noticed at once.
constexpr std::chrono::milliseconds kPause(100);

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
class Meter {
public:
    explicit Meter(const Limits& limits) : limits_(limits) {}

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
        idle_ = processorTime_ > before ? Seconds::zero() : idle_ + Seconds(kPause);
        waited_ += kPause;

        if (processes.size() > kMostProcesses) return Limit::Processes;
        if (memory > limits_.memory) return Limit::Memory;
        if (processorTime_ > limits_.time) return Limit::Time;
        // The second test is for a program that wakes now and then, only to sleep again.
        const Seconds patience = limits_.time + Seconds(3);
        if (idle_ > patience || waited_ > 12 * patience) return Limit::Waiting;
        return std::nullopt;
    }

    Seconds processorTime() const { return processorTime_; }

private:
    Limits limits_;
    std::map<std::int64_t, Seconds> timeOf_;
    Seconds processorTime_{};
    Seconds idle_{};
    Seconds waited_{};
};

void supervise(const Launch& launch, const Limits& limits, Run& run, StopFlag stop) {
    const auto noteOutput = [&] {
        run.bytesWritten = bytesIn(launch.folder) + bytesIn(launch.output.parent_path());
        if (run.bytesWritten > kMostOutput) run.passed = Limit::Output;
    };
    Meter meter(limits);
    ProcessTree tree(launch);
    std::optional<Exit> exit;
    while (!run.passed && !exit) {
        exit = tree.wait(kPause);
        throwIfStopped(stop);
        if (!exit) run.passed = meter.measure(tree.processes());
        noteOutput();
    }
    run.exit = exit.value_or(Exit());
    run.processorTime = meter.processorTime();
}

}  // namespace

Run runWithin(const Limits& limits, const CommandLine& command, const fs::path& folder,
              std::string_view input, StopFlag stop) {
    const ScratchFolder streams;
    const Launch launch{command, folder, streams.path() / "input", streams.path() / "output",
                        streams.path() / "errors"};
    putScratchFile(launch.input, input);
    Run run;
    try {
        supervise(launch, limits, run, stop);
    } catch (const std::system_error& error) {
        run.startError = error.code();
    }
    if (!run.passed) {
        run.output = scratchFileText(launch.output);
        run.errors = scratchFileText(launch.errors);
    }
    return run;
}

}  // namespace bitqueens::check
