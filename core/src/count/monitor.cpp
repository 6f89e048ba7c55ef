#include "count/monitor.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "stop.h"

namespace bitqueens::counting {

Monitor::Monitor(const CountOptions& options, std::size_t tasks, double expectedWork)
    : options_(options), tasks_(tasks), expectedWork_(std::max(expectedWork, 1.0)) {}

void Monitor::addWork(Count work) {
    if (!options_.onProgress) return;
    work_ += work;
    reportIfDue();
}

void Monitor::finishTask() {
    ++finishedTasks_;
    if (options_.onProgress) reportIfDue();
}

bool Monitor::shouldStop() {
    if (stopRequested(options_.stop)) abandon();
    return abandoned();
}

void Monitor::reportIfDue() {
    const std::unique_lock lock(reporting_, std::try_to_lock);
    if (!lock || abandoned() || Clock::now() < nextReport_) return;
    reported_ = std::max(reported_, shareDone());
    options_.onProgress(reported_);
    nextReport_ = Clock::now() + kReportInterval;
}

// On a large board the first task can take hours, so only the estimate can tell how far the count
// is. Finished tasks need no estimate, and take over as they grow in number.
double Monitor::shareDone() const {
    constexpr double kTasksForEqualTrust = 30;
    const auto finished = static_cast<double>(finishedTasks_);
    const double byTasks = finished / static_cast<double>(tasks_);
    const double byWork = std::min(1.0, static_cast<double>(work_) / expectedWork_);
    return std::lerp(byWork, byTasks, finished / (finished + kTasksForEqualTrust));
}

bool WorkMeter::checkIn() {
    // The work stays unreported, so every later call comes here and is refused too.
    if (monitor_.shouldStop()) return false;
    monitor_.addWork(std::exchange(unreported_, 0));
    return true;
}

}  // namespace bitqueens::counting
