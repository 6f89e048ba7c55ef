#include "count/tasks.h"

#include <algorithm>
#include <future>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "count/checked.h"

namespace bitqueens::counting {
namespace {

std::size_t threadsFor(const Tasks& tasks, const CountOptions& options) {
    // Asking for the number of cores can take longer than a small count.
    if (tasks.count <= 1) return 1;
    const std::size_t wanted =
        options.threads > 0 ? options.threads : std::thread::hardware_concurrency();
    return std::clamp<std::size_t>(wanted, 1, tasks.count);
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

Tasks partOf(Tasks tasks, Part part) {
    if (part.of == 1) return tasks;
    if (part.index >= tasks.count) return {.count = 0};
    const auto count = static_cast<std::size_t>((tasks.count - 1 - part.index) / part.of + 1);
    const double share = static_cast<double>(count) / static_cast<double>(tasks.count);
    return {count, tasks.expectedWork * share,
            [part, run = std::move(tasks.run)](std::size_t task, WorkMeter& meter) {
                return run(static_cast<std::size_t>(part.index + task * part.of), meter);
            }};
}

std::optional<Count> sumOf(const Tasks& tasks, const CountOptions& options) {
    Monitor monitor(options, tasks.count, tasks.expectedWork);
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
