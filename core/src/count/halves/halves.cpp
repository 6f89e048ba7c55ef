#include "count/halves/halves.h"

#include "count/halves/counter_pool.h"

namespace bitqueens::counting {
namespace {

using namespace halves;

/// Up to here the whole count costs less than a thread.
constexpr int kLargestSingleTask = 12;
constexpr int kMostTaskBits = 12;
/// The meter's unit of work, on the machine that the cost was fitted on.
constexpr double kNanosecondsPerWork = 3;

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

/// Holds a count under 512 MB: one counter takes about 4 MB at n = 18, 17 at 20 and 70 at 22.
std::size_t mostCounters(int n) {
    constexpr std::array<std::size_t, 6> kFrom17{256, 80, 56, 16, 12, 4};
    static_assert(17 + kFrom17.size() - 1 == kLargestBoard);
    return kFrom17[std::max(n - 17, 0)];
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
    Tasks tasks =
        fitsNarrowWord(board.size()) ? tasksIn<NarrowWord>(board) : tasksIn<WideWord>(board);
    if (tasks.count > 1) tasks.expectedWork = halvesCost(open) / kNanosecondsPerWork;
    return tasks;
}

}  // namespace bitqueens::counting
