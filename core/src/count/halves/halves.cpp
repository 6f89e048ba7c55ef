// Runs the steps for one part of a count. A task takes the cuts with one set of even rows, and goes
// through the sets of odd rows, whose lists all the tasks share.
#include "count/halves/halves.h"

#include <algorithm>
#include <deque>
#include <memory>
#include <mutex>
#include <utility>

#include "count/halves/products.h"

namespace bitqueens::counting {
namespace halves {
namespace {

/// With the threads' own memory, this holds a count under 512 MB.
constexpr std::size_t kMostKeptBytes = std::size_t{256} << 20;

/// A thread takes up to about 12 MB at 22×22, and half as much for each size less.
std::size_t mostThreadsAt(int size) {
    return std::size_t{16} << (kMaxHalvesSize - std::max(size, 18));
}

/// The cuts with one number of black queens, and the odd lists, which all of their tasks share.
class Stage {
public:
    Stage(const OpenSquares& open, int blackEvenRows, std::atomic<std::size_t>& keptBytes)
        : cuts(open, blackEvenRows),
          open_(open),
          keptBytes_(keptBytes),
          slots_(cuts.rows[Odd].sets.size()) {}

    /// Lists for which there is no room are made again each time.
    std::shared_ptr<const OddLists> oddLists(std::size_t oddRows, PlacementSpace& space) {
        Slot& slot = slots_[oddRows];
        const std::scoped_lock lock(slot.mutex);
        if (slot.lists) return slot.lists;
        const auto listOf = [&](Colour colour) {
            return OddList(LatticeRows(open_, cuts, colour, Odd, cuts.rows[Odd].sets[oddRows]),
                           space);
        };
        auto lists = std::make_shared<const OddLists>(OddLists{listOf(Black), listOf(White)});
        const std::size_t bytes = (*lists)[Black].bytes() + (*lists)[White].bytes();
        if (keptBytes_ + bytes <= kMostKeptBytes) {
            keptBytes_ += bytes;
            slot.bytes = bytes;
            slot.lists = lists;
        }
        return lists;
    }

    void expectTask() { ++tasksLeft_; }

    /// The last one makes room for the next stage.
    void finishTask() {
        if (--tasksLeft_ > 0) return;
        for (Slot& slot : slots_) {
            slot.lists.reset();
            keptBytes_ -= std::exchange(slot.bytes, 0);
        }
    }

    const Cuts cuts;

private:
    struct Slot {
        std::mutex mutex;
        std::shared_ptr<const OddLists> lists;
        std::size_t bytes = 0;
    };

    const OpenSquares& open_;
    std::atomic<std::size_t>& keptBytes_;
    std::vector<Slot> slots_;
    std::atomic<std::size_t> tasksLeft_ = 0;
};

/// Fresh memory would cost a short task a tenth of its time.
class SpacePool {
public:
    PlacementSpace borrow() {
        const std::scoped_lock lock(mutex_);
        if (idle_.empty()) return {};
        PlacementSpace space = std::move(idle_.back());
        idle_.pop_back();
        return space;
    }

    void giveBack(PlacementSpace space) {
        const std::scoped_lock lock(mutex_);
        idle_.push_back(std::move(space));
    }

private:
    std::mutex mutex_;
    std::vector<PlacementSpace> idle_;
};

/// One part of a count, with all that its tasks share.
class HalvesCount {
public:
    HalvesCount(const OpenSquares& open, Part part, HeatSink addHeat)
        : open_(open), addHeat_(std::move(addHeat)) {
        Count dealt = 0;
        for (const int blackEvenRows : possibleBlackEvenRows(open.size())) {
            Stage& stage = stages_.emplace_back(open_, blackEvenRows, keptBytes_);
            for (const Task& task : tasksOf(stage, costOfCuts(open, blackEvenRows))) {
                // The tasks fall in size, so they are dealt out and back again.
                const Count turn = dealt % part.of;
                const bool back = dealt++ / part.of % 2 == 1;
                if ((back ? part.of - 1 - turn : turn) != part.index) continue;
                tasks_.push_back(task);
                stage.expectTask();
            }
        }
    }

    std::size_t tasks() const { return tasks_.size(); }

    /// In predicted nanoseconds.
    Count work() const {
        Count total = 0;
        for (const Task& task : tasks_) total += task.oddRowSets * task.workOfEach;
        return total;
    }

    Count run(std::size_t index, WorkMeter& meter) {
        const Task& task = tasks_[index];
        const Cuts& cuts = task.stage->cuts;
        const LineSet& evenRows = *task.evenRows;
        PlacementSpace space = spaces_.borrow();
        CutCounter counter(open_, cuts, evenRows, space);
        std::vector<Count> squares(addHeat_ ? open_.size() * open_.size() : 0);
        Count thirds = 0;
        for (std::size_t i = 0; i < task.oddRowSets; ++i) {
            if (!meter.carryOn(task.workOfEach)) return 0;
            // Threads start at different sets, or they would wait for each other's lists.
            const std::size_t set = (i + index * 37) % task.oddRowSets;
            const LineSet& oddRows = cuts.rows[Odd].sets[set];
            if (!counter.hasPlacements() || !cuts.haveRoom(evenRows, oddRows)) continue;
            thirds += counter.count(oddRows, *task.stage->oddLists(set, space), squares);
        }
        task.stage->finishTask();
        spaces_.giveBack(std::move(space));
        if (addHeat_) {
            counter.addHeatOfEvenRows(squares);
            addHeat_(squares);
        }
        // The counted images of a cut all have the same even rows, so their thirds come out whole.
        return thirds / kThirds;
    }

private:
    struct Task {
        Stage* stage;
        const LineSet* evenRows;
        std::size_t oddRowSets;
        Count workOfEach;
    };

    /// The largest first, so that the threads end together. `cost` is that with no symmetry.
    static std::vector<Task> tasksOf(Stage& stage, double cost) {
        const Cuts& cuts = stage.cuts;
        const std::size_t allCuts = cuts.rows[Even].fullCount * cuts.rows[Odd].fullCount *
                                    cuts.columns[Even].fullCount * cuts.columns[Odd].fullCount;
        const double costOfACut = cost / static_cast<double>(allCuts);
        std::vector<Task> tasks;
        for (const LineSet& evenRows : cuts.rows[Even].sets) {
            const auto oddRows =
                std::span(cuts.rows[Odd].sets).first(cuts.rows[Odd].countUpTo(evenRows));
            const std::size_t cells =
                cuts.columns[Even].countUpTo(evenRows) * cuts.columns[Odd].countUpTo(evenRows);
            const auto hasRoom = [&](const LineSet& odd) { return cuts.haveRoom(evenRows, odd); };
            if (cells == 0 || std::ranges::none_of(oddRows, hasRoom)) continue;
            const auto work = static_cast<Count>(costOfACut * static_cast<double>(cells));
            tasks.push_back({&stage, &evenRows, oddRows.size(), work + 1});
        }
        std::ranges::reverse(tasks);
        return tasks;
    }

    OpenSquares open_;
    HeatSink addHeat_;
    std::atomic<std::size_t> keptBytes_ = 0;
    SpacePool spaces_;
    std::deque<Stage> stages_;
    /// Stage by stage, so that the odd lists of few stages are wanted at once.
    std::vector<Task> tasks_;
};

}  // namespace
}  // namespace halves

Tasks halvesTasks(const OpenSquares& open, Part part, HeatSink addHeat) {
    constexpr double kWorthAThread = 1e6;
    const auto count = std::make_shared<halves::HalvesCount>(open, part, std::move(addHeat));
    const auto work = static_cast<double>(count->work());
    return {.count = count->tasks(),
            .expectedWork = work,
            .run = [count](std::size_t task, WorkMeter& meter) { return count->run(task, meter); },
            .workIsExact = true,
            .mostThreads = work < kWorthAThread ? 1 : halves::mostThreadsAt(open.size())};
}

}  // namespace bitqueens::counting
