#include "test_set.h"

#include <algorithm>
#include <array>

#include "judging/trial_boards.h"
#include "judging/wrong_searches.h"

namespace bitqueens::check {
namespace {

using Searches = std::set<const WrongSearch*>;

/// Only a nearly open board has enough solutions to overflow a total.
constexpr std::array kTestPercents{20, 10, 35, 15, 1, 25, 5};
constexpr int kCandidatesPerTest = 3 * kTestPercents.size();

/// Spread evenly, with the largest always among them.
std::vector<int> sizesOfTests(const TestPlan& plan) {
    std::vector<int> solvable;
    for (int size = plan.sizes.first; size <= plan.sizes.last; ++size) {
        if (hasPuzzles(size)) solvable.push_back(size);
    }
    std::vector<int> sizes;
    for (int left = plan.boards - 1; left >= 0 && !solvable.empty(); --left) {
        sizes.push_back(solvable[solvable.size() - 1 - left * solvable.size() / plan.boards]);
    }
    return sizes;
}

/// Picks, test by test, the board that catches the most wrong searches still at large.
class TestPicker {
public:
    TestPicker(Seed seed, StopFlag stop) : random_(seed), stop_(stop) {
        for (const WrongSearch* search : wrongSearchesOf(Task::Blocked)) atLarge_.insert(search);
    }

    void addTest(int size) {
        std::optional<Test> best;
        Searches caughtByBest;
        for (int i = 0; i < kCandidatesPerTest; ++i) {
            const int percent = kTestPercents[(tests_.size() + i) % kTestPercents.size()];
            const Test candidate = solvableTest(size, percent, random_, stop_);
            const Searches caught = caughtBy(candidate);
            catchable_.insert(caught.begin(), caught.end());
            if (!best || std::pair(caught.size(), isNew(candidate)) >
                             std::pair(caughtByBest.size(), isNew(*best))) {
                best = candidate;
                caughtByBest = caught;
            }
            if (caughtByBest == atLarge_ && isNew(*best)) break;
        }
        for (const WrongSearch* search : caughtByBest) atLarge_.erase(search);
        tests_.push_back(*best);
    }

    TestSet result() const {
        TestSet set{tests_};
        for (const WrongSearch* search : atLarge_) {
            if (catchable_.contains(search)) set.missed.insert(search->mistake);
        }
        return set;
    }

private:
    bool isNew(const Test& test) const {
        return std::ranges::find(tests_, test.board, &Test::board) == tests_.end();
    }

    /// A wrong search that is too long to act out would hit the right count only by a fluke.
    Searches caughtBy(const Test& test) const {
        Searches caught;
        for (const WrongSearch* search : atLarge_) {
            if (search->answer(test, stop_) != static_cast<Answer>(test.expected)) {
                caught.insert(search);
            }
        }
        return caught;
    }

    Random random_;
    StopFlag stop_;
    Searches atLarge_;
    Searches catchable_;
    std::vector<Test> tests_;
};

}  // namespace

std::optional<TestSet> makeTests(Task task, const TestPlan& plan, StopFlag stop) {
    try {
        if (task == Task::Open) return TestSet{openBoards(plan.sizes, stop)};
        TestPicker picker(plan.seed, stop);
        for (const int size : sizesOfTests(plan)) picker.addTest(size);
        return picker.result();
    } catch (const Stopped&) {
        return std::nullopt;
    }
}

}  // namespace bitqueens::check
