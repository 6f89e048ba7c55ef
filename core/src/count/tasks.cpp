#include "count/tasks.h"

#include <algorithm>
#include <cmath>
#include <future>
#include <random>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>
#include "stop.h"

namespace bitqueens::counting {
namespace {

std::size_t threadsFor(const Tasks& tasks, const CountOptions& options) {
    // Asking for the number of cores can take longer than a small count.
    const std::size_t most = std::min(tasks.count, tasks.mostThreads);
    if (most <= 1) return 1;
    const std::size_t wanted =
        options.threads > 0 ? options.threads : std::thread::hardware_concurrency();
    return std::clamp<std::size_t>(wanted, 1, most);
}

Count takeTasks(const Tasks& tasks, std::atomic<std::size_t>& next, Monitor& monitor) try {
    WorkMeter meter(monitor);
    Count total = 0;
    for (std::size_t task = next++; task < tasks.count && !monitor.shouldStop(); task = next++) {
        total = checkedSum(total, tasks.run(task, meter));
        monitor.finishTask();
    }
    return total;
} catch (...) {
    monitor.abandon();
    throw;
}

}  // namespace

Monitor::Monitor(const CountOptions& options, std::size_t tasks, double expectedWork,
                 bool workIsExact)
    : options_(options),
      tasks_(tasks),
      expectedWork_(std::max(expectedWork, 1.0)),
      workIsExact_(workIsExact) {}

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
    if (workIsExact_) return byWork;
    return std::lerp(byWork, byTasks, finished / (finished + kTasksForEqualTrust));
}

bool WorkMeter::reportWork() {
    // The work stays unreported, so every later call comes here and is refused too.
    if (monitor_.shouldStop()) return false;
    monitor_.addWork(std::exchange(unreported_, 0));
    return true;
}

// std::shuffle differs from one library to the next.
std::vector<std::size_t> shuffledNumbers(std::size_t count) {
    std::minstd_rand random;
    std::vector<std::size_t> numbers(count);
    for (std::size_t i = 0; i < count; ++i) {
        numbers[i] = i;
        std::swap(numbers[i], numbers[random() % (i + 1)]);
    }
    return numbers;
}

std::optional<Count> sumOf(const Tasks& tasks, const CountOptions& options) {
    Monitor monitor(options, tasks.count, tasks.expectedWork, tasks.workIsExact);
    std::atomic<std::size_t> next = 0;
    const auto work = [&] { return takeTasks(tasks, next, monitor); };

    const std::size_t threads = threadsFor(tasks, options);
    std::vector<std::future<Count>> others;
    others.reserve(threads - 1);
    try {
        while (others.size() + 1 < threads) others.push_back(std::async(std::launch::async, work));
    } catch (const std::system_error&) {
        // The system has no more threads to give. Those that did start take all the tasks.
    }

    Count total = work();
    for (std::future<Count>& other : others) total = checkedSum(total, other.get());
    if (monitor.abandoned()) return std::nullopt;
    return total;
}

}  // namespace bitqueens::counting
