#include "count/frontier.h"

#include <algorithm>
#include <random>
#include <utility>

namespace bitqueens::counting {
namespace {

/// Its sequence is fixed by the standard, and it costs nothing to seed.
using Random = std::minstd_rand;

/// Replaces each call by those of its children that have a square to try.
void descend(const OpenSquares& open, Frontier& frontier) {
    const Mask nextRow = open.inRow(++frontier.depth);
    std::vector<Call> children;
    for (const Call& call : frontier.calls) {
        for (Mask pos = call.pos; pos != 0; pos &= pos - 1) {
            const Call child = call.after(lowestBit(pos), nextRow);
            if (child.pos != 0) children.push_back(child);
        }
    }
    frontier.calls = std::move(children);
}

/// Keeps `most` of the calls, in random order. std::shuffle differs from one library to the next.
void keepSample(std::vector<Call>& calls, std::size_t most, Random& random) {
    const std::size_t kept = std::min(most, calls.size());
    for (std::size_t i = 0; i < kept; ++i) {
        std::swap(calls[i], calls[i + random() % (calls.size() - i)]);
    }
    calls.resize(kept);
}

}  // namespace

Frontier firstCalls(const OpenSquares& open) {
    const int n = open.size();
    Frontier frontier{.calls = {Call{.pos = open.inRow(0)}}};
    if (n == 1 || !open.isMirrorSymmetric()) return frontier;

    // Of a solution and its image, keep the one whose first queen off the middle column is on
    // the left. She is in the first row or the second.
    const Mask left = lowBits(n / 2);
    const Mask middle = n % 2 == 1 ? bitAt(n / 2) : 0;
    frontier.weight = 2;
    frontier.calls.front().pos &= left | middle;
    descend(open, frontier);
    for (Call& call : frontier.calls) {
        if (call.row == middle) call.pos &= left;
    }
    return frontier;
}

Frontier widened(const OpenSquares& open, Frontier frontier, std::size_t wanted) {
    while (frontier.calls.size() < wanted && frontier.depth + 1 < open.size()) {
        descend(open, frontier);
    }
    Random random;
    keepSample(frontier.calls, frontier.calls.size(), random);
    return frontier;
}

// Knuth's estimator, with a population in place of single descents: those nearly all die early
// on a crowded board, while a population refills from its survivors.
double estimatePlacements(const OpenSquares& open, Frontier frontier) {
    constexpr std::size_t kPopulation = 256;
    Random random;
    double standsFor = 1;
    double placements = 0;
    while (!frontier.calls.empty()) {
        for (const Call& call : frontier.calls) placements += standsFor * std::popcount(call.pos);
        if (frontier.depth + 1 == open.size()) break;
        if (frontier.calls.size() > kPopulation) {
            standsFor *= static_cast<double>(frontier.calls.size()) / kPopulation;
            keepSample(frontier.calls, kPopulation, random);
        }
        descend(open, frontier);
    }
    return placements;
}

}  // namespace bitqueens::counting
