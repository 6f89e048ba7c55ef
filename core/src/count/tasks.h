// Runs the tasks of a count on several threads, and follows their progress. It knows nothing of
// boards or methods.
#pragma once

#include <bitqueens/count.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include <bitqueens/bits.h>
#include <atomic>
#include <chrono>
#include <limits>
#include <mutex>
#include <stdexcept>

namespace bitqueens::counting {

// Arithmetic on counts that throws std::overflow_error where it would wrap.

[[noreturn]] inline void throwOverflow() {
    throw std::overflow_error("the count does not fit in 64 bits; count it in more parts");
}

inline Count checkedSum(Count a, Count b) {
    if (a > std::numeric_limits<Count>::max() - b) throwOverflow();
    return a + b;
}

inline Count checkedProduct(Count a, Count b) {
    if (b != 0 && a > std::numeric_limits<Count>::max() / b) throwOverflow();
    return a * b;
}

/// What the threads of one count share: whether to stop, and how far they have come.
class Monitor {
public:
    /// `expectedWork` is an estimate, in the unit that the method passes to `addWork`.
    Monitor(const CountOptions& options, std::size_t tasks, double expectedWork,
            bool workIsExact = false);

    /// Both may report progress.
    void addWork(Count work);
    void finishTask();

    /// Once this has said yes, it always does, and totals are no longer to be trusted.
    bool shouldStop();
    void abandon() { abandoned_ = true; }
    bool abandoned() const { return abandoned_; }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds kReportInterval{100};

    void reportIfDue();
    double shareDone() const;

    const CountOptions& options_;
    std::size_t tasks_;
    double expectedWork_;
    bool workIsExact_;
    std::atomic<bool> abandoned_ = false;
    std::atomic<Count> work_ = 0;
    std::atomic<std::size_t> finishedTasks_ = 0;

    /// Guards the two below, and keeps reports from overlapping.
    std::mutex reporting_;
    Clock::time_point nextReport_ = Clock::now() + kReportInterval;
    double reported_ = 0;
};

/// Reports a kernel's work to the monitor, cheaply enough for an inner loop.
class WorkMeter {
public:
    explicit WorkMeter(Monitor& monitor) : monitor_(monitor) {}

    /// Notes some work, and says whether to go on.
    bool carryOn(Count work) {
        unreported_ += work;
        return unreported_ < kWorkBetweenChecks || reportWork();
    }

private:
    /// Well under a millisecond of any kernel.
    static constexpr Count kWorkBetweenChecks = 1 << 15;

    bool reportWork();

    Monitor& monitor_;
    Count unreported_ = 0;
};

/// A count cut into independent tasks of about equal size, whose results add up to it.
struct Tasks {
    std::size_t count = 1;
    /// About what they will tell their meters, all together.
    double expectedWork = 0;
    /// Runs one task, on any thread. It may return anything once the meter has refused it.
    std::function<Count(std::size_t task, WorkMeter& meter)> run;
    /// If they tell just `expectedWork`, progress goes by that alone, and they may differ in size.
    bool workIsExact = false;
    std::size_t mostThreads = std::numeric_limits<std::size_t>::max();
};

/// The numbers below `count`, in the same random order on every machine.
std::vector<std::size_t> shuffledNumbers(std::size_t count);

/// The sum, or nothing if stopped. The caller is one of the threads, and no more are started than
/// there are tasks. An exception on any of them ends the others and is thrown here, as
/// is std::overflow_error for a sum past 64 bits.
std::optional<Count> sumOf(const Tasks& tasks, const CountOptions& options);

}  // namespace bitqueens::counting
