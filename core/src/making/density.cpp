#include <bitqueens/count.h>
#include <bitqueens/density.h>

#include <algorithm>
#include <future>
#include <mutex>
#include <stdexcept>
#include <thread>

#include "making/shuffle.h"

namespace bitqueens {
namespace {

void requireInRange(const char* what, int value, int most) {
    if (value >= 1 && value <= most) return;
    throw std::invalid_argument(std::string(what) + " must be from 1 to " + std::to_string(most));
}

DensityCurve emptyCurve(const DensityPlan& plan) {
    DensityCurve curve{.size = plan.size};
    for (int percent = 0; percent < 100; percent += plan.stepPercent) {
        curve.points.push_back({percent});
    }
    curve.points.push_back({100});
    return curve;
}

/// Hands out the rounds, and sums them. The sums are whole numbers, so their order is no matter.
class Experiment {
public:
    Experiment(const DensityPlan& plan, const DensityOptions& options, Count openCount)
        : plan_(plan), options_(options), openCount_(openCount), seeds_(plan.seed) {}

    void work() {
        while (const std::optional<Seed> seed = nextSeed()) {
            const std::optional<DensityCurve> round = countRound(*seed);
            if (!round) return;
            add(*round);
        }
    }

    const DensityCurve& curve() const { return curve_; }

private:
    std::optional<Seed> nextSeed() {
        const std::lock_guard lock(mutex_);
        const bool stopped = options_.stop != nullptr && *options_.stop;
        if (stopped || started_ == plan_.boards) return std::nullopt;
        ++started_;
        return seeds_();
    }

    std::optional<DensityCurve> countRound(Seed seed) const {
        DensityCurve round = emptyCurve(plan_);
        for (DensityPoint& point : round.points) {
            const std::optional<Count> count =
                point.percentBlocked == 0
                    ? openCount_
                    : countSolutions(randomlyBlocked(plan_.size, point.percentBlocked, seed),
                                     {.threads = 1, .stop = options_.stop});
            if (!count) return std::nullopt;
            // More blocks bring no solution back.
            if (*count == 0) break;
            point.solutions = *count;
            point.solvable = 1;
        }
        return round;
    }

    void add(const DensityCurve& round) {
        const std::lock_guard lock(mutex_);
        for (std::size_t i = 0; i < round.points.size(); ++i) {
            curve_.points[i].solutions += round.points[i].solutions;
            curve_.points[i].solvable += round.points[i].solvable;
        }
        ++curve_.boards;
        if (options_.onRound) options_.onRound(curve_);
    }

    const DensityPlan& plan_;
    const DensityOptions& options_;
    Count openCount_;
    std::mutex mutex_;
    making::Random seeds_;
    int started_ = 0;
    DensityCurve curve_ = emptyCurve(plan_);
};

}  // namespace

DensityCurve measureDensity(const DensityPlan& plan, const DensityOptions& options) {
    requireInRange("the size", plan.size, kLargestDensitySize);
    requireInRange("the number of boards", plan.boards, kMostDensityBoards);
    requireInRange("the step", plan.stepPercent, 100);
    const std::optional<Count> openCount =
        countSolutions(Board(plan.size), {.threads = options.threads, .stop = options.stop});
    if (!openCount) return emptyCurve(plan);

    Experiment experiment(plan, options, *openCount);
    const int cores = static_cast<int>(std::thread::hardware_concurrency());
    const int threads = std::clamp(options.threads > 0 ? options.threads : cores, 1, plan.boards);
    std::vector<std::future<void>> others(threads - 1);
    for (auto& other : others) other = std::async(std::launch::async, [&] { experiment.work(); });
    experiment.work();
    for (auto& other : others) other.get();
    return experiment.curve();
}

}  // namespace bitqueens
