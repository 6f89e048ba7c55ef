#include "count/search_tasks.h"

#include <algorithm>
#include <utility>

namespace bitqueens::counting {
namespace {

/// Up to here the whole count costs less than an estimate, or a thread.
constexpr int kLargestSingleTask = 11;
/// A millisecond or so: enough to keep the vector lanes full and to be worth a thread.
constexpr double kPlacementsPerTask = 500'000;
constexpr double kMostTasks = 4096;

}  // namespace

Tasks searchTasks(const OpenSquares& open, Kernel kernel) {
    Tasks tasks;
    Frontier frontier = firstCalls(open);
    if (open.size() > kLargestSingleTask) {
        tasks.expectedWork = estimatePlacements(open, frontier);
        const auto wanted = static_cast<std::size_t>(
            std::clamp(tasks.expectedWork / kPlacementsPerTask, 1.0, kMostTasks));
        frontier = widened(open, std::move(frontier), wanted);
        tasks.count = std::clamp<std::size_t>(frontier.calls.size(), 1, wanted);
    }
    tasks.run = [&open, kernel, count = tasks.count, whole = std::move(frontier)](
                    std::size_t task, WorkMeter& meter) {
        const std::size_t begin = whole.calls.size() * task / count;
        const std::size_t end = whole.calls.size() * (task + 1) / count;
        const auto calls = std::span(whole.calls).subspan(begin, end - begin);
        return whole.weight * kernel(open, whole.depth, calls, meter);
    };
    return tasks;
}

}  // namespace bitqueens::counting
