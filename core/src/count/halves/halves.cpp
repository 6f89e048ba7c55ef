#include "count/halves/halves.h"

#include <condition_variable>
#include <optional>
#include <utility>

#include "count/halves/join.h"
#include "count/halves/lists.h"

namespace bitqueens::counting::halves {
namespace {

/// One thread's means to count the solutions whose top half has a given set of columns.
template <typename Word>
class SplitCounter {
public:
    SplitCounter(const CutBoard& board, ListStore<Word>& topStore, ListStore<Word>& bottomStore)
        : board_(board),
          topMaker_(board.size(), board.top(), topStore),
          bottomMaker_(board.size(), board.bottom(), bottomStore) {}

    /// Each split counts by its weight, so only the sum over all sets is a number of solutions.
    Count count(Mask topColumns, WorkMeter& meter) {
        const Mask rest = lowBits(board_.size()) ^ topColumns;
        if (board_.hasMiddleRow()) return countAroundMiddle(topColumns, rest, meter);
        const int weight = board_.weightOf(topColumns, rest);
        if (weight == 0) return 0;
        topMaker_.listTops(topColumns, meter, tops_);
        return weight * joinWithBottoms(rest, 0, meter);
    }

private:
    /// The middle queen joins the top half, and bottoms that she attacks are never listed.
    Count countAroundMiddle(Mask topColumns, Mask rest, WorkMeter& meter) {
        const int n = board_.size();
        Count total = 0;
        bool listed = false;
        for (Mask middles = rest & board_.middle(); middles != 0; middles &= middles - 1) {
            const int column = bitIndex(middles);
            const Mask bottomColumns = rest ^ bitAt(column);
            const int weight = board_.weightOf(topColumns, bottomColumns);
            if (weight == 0) continue;
            if (!meter.carryOn(0)) break;
            if (!std::exchange(listed, true)) topMaker_.listTops(topColumns, meter, aboveMiddle_);
            const Extension<Word> middle{aboveMiddle_.data(), aboveMiddle_.size(),
                                         diagonalsInto(column, n), diagonalsFrom(column, n)};
            extend(std::span(&middle, 1), Advance::byOneRow(n), tops_);
            total += weight * joinWithBottoms(bottomColumns, middle.queen, meter);
        }
        return total;
    }

    Count joinWithBottoms(Mask columns, Mask taken, WorkMeter& meter) {
        if (tops_.size() == 0) return 0;
        bottomMaker_.listBottoms(columns, taken, meter, bottoms_);
        if (bottoms_.size() == 0) return 0;
        return join(tops_, bottoms_, wordBits(board_.size()), space_, meter);
    }

    const CutBoard& board_;
    ListMaker<Word> topMaker_;
    ListMaker<Word> bottomMaker_;
    WordList<Word> aboveMiddle_;
    WordList<Word> tops_;
    WordList<Word> bottoms_;
    JoinSpace<Word> space_;
};

/// What the tasks of a count share: the stored lists, and counters that go from task to task.
/// It takes no memory until the first task runs.
template <typename Word>
class CounterPool {
public:
    using Counter = SplitCounter<Word>;

    /// A thread that finds all `most` counters in use waits for one, which bounds the memory.
    CounterPool(const CutBoard& board, std::size_t most) : board_(board), most_(most) {}

    /// The counter goes back to the pool when the pointer is destroyed.
    auto borrow() {
        const auto giveBack = [this](Counter* counter) {
            const std::lock_guard lock(mutex_);
            idle_.push_back(counter);
            returned_.notify_one();
        };
        std::unique_lock lock(mutex_);
        if (idle_.empty() && all_.size() < most_) addCounter();
        returned_.wait(lock, [this] { return !idle_.empty(); });
        Counter* const counter = idle_.back();
        idle_.pop_back();
        return std::unique_ptr<Counter, decltype(giveBack)>(counter, giveBack);
    }

private:
    void addCounter() {
        const int n = board_.size();
        const bool alike = board_.top() == board_.bottom();
        if (!topStore_) topStore_.emplace(n, keptRows(n));
        if (!bottomStore_ && !alike) bottomStore_.emplace(n, keptRows(n));
        all_.push_back(
            std::make_unique<Counter>(board_, *topStore_, alike ? *topStore_ : *bottomStore_));
        // Giving a counter back must not throw.
        idle_.reserve(all_.size());
        idle_.push_back(all_.back().get());
    }

    CutBoard board_;
    std::size_t most_;

    /// Guards all that follows.
    std::mutex mutex_;
    std::condition_variable returned_;
    std::optional<ListStore<Word>> topStore_;
    std::optional<ListStore<Word>> bottomStore_;
    std::vector<std::unique_ptr<Counter>> all_;
    std::vector<Counter*> idle_;
};

}  // namespace

}  // namespace bitqueens::counting::halves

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
