#include "count/plans.h"

#include <algorithm>
#include <thread>
#include <utility>

#include "count/halves/halves.h"
#include "count/row_tree.h"
#include "count/tightest_tree.h"
#include "count/tree.h"

namespace bitqueens::counting {
namespace {

/// The nanoseconds that a unit of a search's work takes: in its kernel, and in a sample.
struct Speed {
    double counting;
    double sampling;
};

constexpr Speed kPlainSpeed{7, 20};
constexpr Speed kBatchSpeed{0.8, 20};
constexpr Speed kTightestSpeed{0.65, 200};

/// Enough to keep the vector lanes full and to be worth a thread.
constexpr double kNanosecondsPerTask = 2e6;
constexpr double kMostTasks = 4096;
/// About what it takes to sample the other methods.
constexpr double kNotWorthComparing = 2e5;

/// A rough sample, and a better one if the count is long enough to hide its cost.
template <SearchTree Tree>
double sampleWork(const Tree& tree, const Nodes<Tree>& nodes, int size, Speed speed,
                  double toBeat = kNoTimeToBeat) {
    constexpr Count kFewest = 48;
    constexpr double kHopeless = 3;
    constexpr double kShareOfCount = 0.005;
    // Nothing can stop a sample, so it has to be short.
    constexpr double kLongestNanoseconds = 2e6;
    const double rough = estimateWork(tree, nodes, kFewest);
    const double time = rough * speed.counting;
    if (time > kHopeless * toBeat) return rough;
    const double budget = std::min(std::min(time, toBeat) * kShareOfCount, kLongestNanoseconds);
    const auto population = static_cast<Count>(budget / (size * speed.sampling));
    return population > kFewest ? estimateWork(tree, nodes, population) : rough;
}

template <SearchTree Tree>
Plan planSearch(Method method, Tree search, int size, Speed speed, double toBeat = kNoTimeToBeat) {
    const auto tree = std::make_shared<const Tree>(std::move(search));
    const double whole = sampleWork(*tree, tree->roots(), size, speed, toBeat);
    return {method, whole * speed.counting, [=](Part part) {
                Nodes<Tree> nodes = nodesOfPart(*tree, part);
                const double work = part.of == 1 ? whole : sampleWork(*tree, nodes, size, speed);
                const double wanted =
                    std::clamp(work * speed.counting / kNanosecondsPerTask, 1.0, kMostTasks);
                Tasks tasks = tasksBelow(tree, std::move(nodes), static_cast<std::size_t>(wanted));
                tasks.expectedWork = work;
                return tasks;
            }};
}

/// About where halves overtakes the searches. Parts go by this, because `halvesCost` may differ in
/// its last digits from one machine to another.
bool isMostlyOpen(const OpenSquares& open) {
    constexpr int kLeastPercentOpen = 85;
    constexpr int kSmallestSize = 15;
    if (open.size() < kSmallestSize) return false;
    int squares = 0;
    for (const Mask row : open.rows()) squares += std::popcount(row);
    return 100 * squares >= kLeastPercentOpen * open.size() * open.size();
}

Plan planPlain(const OpenSquares& open) {
    return planSearch(Method::Plain, RowTree({Piece{open}}, countPlain), open.size(), kPlainSpeed);
}

}  // namespace

double Plan::secondsOnEveryCore() const {
    return nanoseconds * 1e-9 / std::max(std::thread::hardware_concurrency(), 1U);
}

// A crowded side prunes most when it is filled first, so each side of the board is tried on top.
Plan planBatch(const OpenSquares& open, double toBeat) {
    std::vector<OpenSquares> tried;
    Plan best;
    for (const Symmetry turn : {Symmetry::Identity, Symmetry::MirrorTopBottom, Symmetry::Transpose,
                                Symmetry::ThreeQuarterTurn}) {
        const OpenSquares turned = open.imageUnder(turn);
        if (std::ranges::find(tried, turned) != tried.end()) continue;
        Plan plan = planSearch(Method::Batch, RowTree(piecesOf(turned), countBatch), open.size(),
                               kBatchSpeed, toBeat);
        plan.orientation = turn;
        if (tried.empty() || plan.nanoseconds < best.nanoseconds) best = std::move(plan);
        toBeat = std::min(toBeat, best.nanoseconds);
        tried.push_back(turned);
    }
    return best;
}

Plan planTightest(const OpenSquares& open, double toBeat) {
    // A vector holds half as many of the wider rows.
    const double slower = open.size() > 32 ? 2.5 : 1;
    return planSearch(Method::Tightest, TightestTree(piecesOf(open)), open.size(),
                      {kTightestSpeed.counting * slower, kTightestSpeed.sampling * slower}, toBeat);
}

Plan planHalves(const OpenSquares& open) {
    return {Method::Halves, halvesCost(open),
            [&open](Part part) { return halvesTasks(open, part); }};
}

Plan choosePlan(const OpenSquares& open, Method method, bool inParts) {
    const bool batchFits = open.size() <= kMaxBatchSize;
    const bool halvesFits = open.size() <= kMaxHalvesSize;
    switch (method) {
        case Method::Plain: return planPlain(open);
        case Method::Batch: return batchFits ? planBatch(open) : planPlain(open);
        case Method::Halves: return halvesFits ? planHalves(open) : planTightest(open);
        case Method::Tightest: return planTightest(open);
        case Method::Auto: break;
    }
    if (inParts && halvesFits && isMostlyOpen(open)) return planHalves(open);
    // The time of halves takes no sample, and limits those of the searches.
    Plan best = halvesFits && !inParts ? planHalves(open) : Plan{.nanoseconds = kNoTimeToBeat};
    const auto consider = [&best](Plan plan) {
        if (plan.nanoseconds <= best.nanoseconds) best = std::move(plan);
    };
    consider(planTightest(open, best.nanoseconds));
    if (best.nanoseconds < kNotWorthComparing) return best;
    if (batchFits) consider(planBatch(open, best.nanoseconds));
    return best;
}

}  // namespace bitqueens::counting
