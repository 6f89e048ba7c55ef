#include <bitqueens/count.h>

#include <mutex>
#include <random>
#include <stdexcept>
#include <string>

#include "count/tasks.h"
#include "generate/density.h"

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

/// Counts the rounds, and sums them. The sums are whole numbers, so their order is no matter.
class Experiment {
public:
    Experiment(const DensityPlan& plan, const DensityOptions& options, Count openCount)
        : plan_(plan), options_(options), openCount_(openCount), seeds_(plan.seed) {}

    /// On any thread.
    void addRound() {
        if (const std::optional<DensityCurve> round = countRound(nextSeed())) add(*round);
    }

    const DensityCurve& curve() const { return curve_; }

private:
    Seed nextSeed() {
        const std::lock_guard lock(mutex_);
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
    std::mt19937_64 seeds_;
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
    counting::Tasks rounds{.count = static_cast<std::size_t>(plan.boards)};
    rounds.run = [&experiment](std::size_t, counting::WorkMeter&) {
        experiment.addRound();
        return Count{0};
    };
    counting::sumOf(rounds, {.threads = options.threads, .stop = options.stop});
    return experiment.curve();
}

}  // namespace bitqueens
