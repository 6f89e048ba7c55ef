#include "count/halves/halves.h"

#include <limits>

#include "count/halves/counter_pool.h"

namespace bitqueens::counting {
namespace {

using namespace halves;

/// Up to here the whole count costs less than a thread.
constexpr int kLargestSingleTask = 12;
constexpr int kMostTaskBits = 12;
/// The meter's unit of work, on the machine that the cost was fitted on.
constexpr double kNanosecondsPerWork = 1.5;

/// Sets of columns that differ only in the first few make a run. They grow from much the same
/// lists, so a run stays together. A task takes runs from all over, and is a fair sample.
class Runs {
public:
    explicit Runs(int n)
        : lengthBits_(std::min(n, kLengthBits)),
          count_(bitAt(n - lengthBits_)),
          tasks_(n <= kLargestSingleTask ? 1 : std::min(count_, bitAt(kMostTaskBits))) {}

    std::size_t tasks() const { return tasks_; }
    Mask perTask() const { return count_ / tasks_; }
    Mask length() const { return bitAt(lengthBits_); }

    Mask start(std::size_t task, Mask run) const {
        // An odd stride visits every run once, and the golden ratio spreads them best.
        const Mask stride = count_ * 618 / 1000 | 1;
        return (task * perTask() + run) * stride % count_ << lengthBits_;
    }

private:
    static constexpr int kLengthBits = 8;

    int lengthBits_;
    Mask count_;
    Mask tasks_;
};

/// A counter's lists take about 5 MB at n = 20, and nearly three times as much for each size more.
std::size_t mostCounters(int n) {
    constexpr std::array<std::size_t, 5> kFrom18{256, 128, 48, 16, 6};
    static_assert(18 + kFrom18.size() - 1 == kLargestBoard);
    return kFrom18[std::max(n - 18, 0)];
}

template <typename Word>
Tasks tasksIn(const CutBoard& board) {
    const Runs runs(board.size());
    const auto pool = std::make_shared<CounterPool<Word>>(board, mostCounters(board.size()));
    Tasks tasks;
    tasks.count = runs.tasks();
    tasks.run = [pool, runs, rows = board.rowsInHalf()](std::size_t task, WorkMeter& meter) {
        const auto counter = pool->borrow();
        Count total = 0;
        for (Mask run = 0; run < runs.perTask(); ++run) {
            const Mask start = runs.start(task, run);
            for (Mask columns = start; columns < start + runs.length(); ++columns) {
                if (std::popcount(columns) != rows) continue;
                if (!meter.carryOn(1)) return total;
                total += counter->count(columns, meter);
            }
        }
        return total;
    };
    return tasks;
}

}  // namespace

bool halvesFits(const OpenSquares& open) {
    return open.size() <= kLargestBoard;
}

Tasks halvesTasks(const OpenSquares& open) {
    if (open.size() == 1) {
        // There are no halves: the one square is a solution if it is open.
        Tasks tasks;
        tasks.run = [square = open.inRow(0)](std::size_t, WorkMeter&) { return Count{square}; };
        return tasks;
    }
    const CutBoard board(open);
    const bool narrow = wordBits(board.size()) <= std::numeric_limits<NarrowWord>::digits;
    Tasks tasks = narrow ? tasksIn<NarrowWord>(board) : tasksIn<WideWord>(board);
    if (tasks.count > 1) tasks.expectedWork = halvesCost(open) / kNanosecondsPerWork;
    return tasks;
}

}  // namespace bitqueens::counting
