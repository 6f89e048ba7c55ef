#pragma once

#include <fmt/core.h>

#include <chrono>
#include <future>

#include "cli/command.h"

namespace bitqueens::cli {

/// "42%, about 3 min left".
std::string describeProgress(double share, std::chrono::duration<double> elapsed);

/// One line that rewrites itself: on a terminal only, and only once the work proves slow.
class ProgressLine {
public:
    explicit ProgressLine(const Console& console) : console_(console) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    void show(const std::string& name, const std::string& state);
    void showShare(const std::string& name, double share) {
        show(name, describeProgress(share, elapsed()));
    }
    std::chrono::duration<double> elapsed() const { return Clock::now() - start_; }
    /// Call it before anything else is printed.
    void clear();

private:
    using Clock = std::chrono::steady_clock;

    const Console& console_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point nextShown_ = start_ + std::chrono::milliseconds(500);
    std::size_t width_ = 0;
    /// While the line stands, Ctrl-C waits for it to be wiped.
    std::optional<DeferInterrupt> deferral_;
};

/// Runs a search that cannot tell how far it has come, and on a terminal shows that it goes on.
template <class Work>
auto withProgressLine(const Console& console, const std::string& name, const Work& work) {
    if (!console.errIsTerminal) return work();
    ProgressLine progress(console);
    auto result = std::async(std::launch::async, work);
    while (result.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
        progress.show(name, fmt::format("still searching after {} s; Ctrl-C stops",
                                        static_cast<int>(progress.elapsed().count())));
    return result.get();
}

/// The user's options, wired to Ctrl-C and, on a terminal, to `progress`, which must outlive them.
inline CountOptions countingOptions(const Input& input, const Job& job, ProgressLine& progress) {
    CountOptions options = job.request.counting;
    options.part = job.request.part.value_or(Part());
    options.stop = &job.console.interrupt.requested;
    if (job.console.errIsTerminal) {
        options.onProgress = [&](double share) { progress.showShare(input.name, share); };
    }
    return options;
}

inline EstimateOptions samplingOptions(const Job& job) {
    EstimateOptions options = job.request.estimating;
    options.seed = job.request.seed.value_or(options.seed);
    options.stop = &job.console.interrupt.requested;
    return options;
}

/// Goes from call to call of a search that may never end: it shows progress, lets out what has
/// been written so far, and gives up on an interrupt or once nobody reads the output.
class CallWalk {
public:
    CallWalk(const Input& input, Rules rules, const Console& console, std::ostream& out)
        : search_(input.board, rules),
          input_(input),
          console_(console),
          out_(out),
          progress_(console) {}

    bool next() {
        if (++calls_ % kCallsBetweenChecks == 0) {
            if (console_.interrupted() || !out_.flush()) return false;
            progress_.show(input_.name, std::to_string(calls_) + " calls");
        }
        return search_.nextCall();
    }

    const Search& search() const { return search_; }
    bool finished() const { return search_.instruction() == Instruction::Finish; }
    void clearProgress() { progress_.clear(); }

private:
    static constexpr Count kCallsBetweenChecks = 1 << 16;

    Search search_;
    const Input& input_;
    const Console& console_;
    std::ostream& out_;
    ProgressLine progress_;
    Count calls_ = 0;
};

}  // namespace bitqueens::cli
