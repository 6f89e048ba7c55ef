#pragma once

#include <bitqueens/count.h>

#include <atomic>
#include <chrono>
#include <cstddef>
#include <mutex>

namespace bitqueens::counting {

/// What the threads of one count share: whether to stop, and how far they have come.
class Monitor {
public:
    /// `expectedWork` is an estimate, in the unit that the method passes to `addWork`.
    Monitor(const CountOptions& options, std::size_t tasks, double expectedWork);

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
    std::atomic<bool> abandoned_ = false;
    std::atomic<Count> work_ = 0;
    std::atomic<std::size_t> finishedTasks_ = 0;

    /// Guards the two below, and keeps reports from overlapping.
    std::mutex reporting_;
    Clock::time_point nextReport_ = Clock::now() + kReportInterval;
    double reported_ = 0;
};

/// A kernel's line to the monitor, cheap enough for an inner loop.
class WorkMeter {
public:
    explicit WorkMeter(Monitor& monitor) : monitor_(monitor) {}

    /// Notes some work, and says whether to go on.
    bool carryOn(Count work) {
        unreported_ += work;
        return unreported_ < kWorkBetweenChecks || checkIn();
    }

private:
    /// Well under a millisecond of any kernel.
    static constexpr Count kWorkBetweenChecks = 1 << 15;

    bool checkIn();

    Monitor& monitor_;
    Count unreported_ = 0;
};

}  // namespace bitqueens::counting
