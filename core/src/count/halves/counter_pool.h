#pragma once

#include <condition_variable>
#include <optional>

#include "count/halves/split_counter.h"

namespace bitqueens::counting::halves {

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

}  // namespace bitqueens::counting::halves
