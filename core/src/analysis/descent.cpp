#include "analysis/descent.h"

#include <ranges>

#include "stop.h"

namespace bitqueens::counting {

Sampler::Sampler(const OpenSquares& open, const EstimateOptions& options)
    : options_(options), size_(open.size()), tree_({Piece{open}}) {
    std::seed_seq seeds{options.seed, options.seed >> 32};
    random_.seed(seeds);
}

bool Sampler::wantsMore() const {
    if (stopRequested(options_.stop)) return false;
    if (options_.samples != 0) return taken_ < options_.samples;
    return taken_ == 0 ||
           std::chrono::duration<double>(Clock::now() - start_).count() < options_.seconds;
}

Descent Sampler::descend(Count population) {
    if (options_.samples != 0) population = std::min(population, options_.samples - taken_);
    taken_ += population;
    placed_.clear();
    double sampleWeight = 1;
    // The queens that made the present nodes are the last ones placed. The root has none.
    for (Nodes<TightestTree> nodes = tree_.roots(); !nodes.empty();) {
        const auto firstQueen = std::ssize(placed_) - std::ssize(nodes);
        const auto place = [&](const TightNode& node, Mask p) {
            placed_.push_back({static_cast<int>(firstQueen + (&node - nodes.data())),
                               rowNumber(node.labels[node.chosen]) * size_ + bitIndex(p),
                               node.rowsLeft == 1 ? 1.0 : 0.0});
        };
        Count choices = 0;
        for (const TightNode& node : nodes) choices += std::popcount(node.pos);
        if (nodes.front().rowsLeft == 1) {
            for (const TightNode& node : nodes) place(node, node.pos);
            return {sampleWeight * static_cast<double>(choices), choices, sampleWeight == 1};
        }
        const Count picks = std::min(choices, population);
        sampleWeight *= static_cast<double>(choices) / static_cast<double>(picks);
        nodes = sampleOfChildren(tree_, nodes, choices, picks, random_, place);
    }
    return {.exact = sampleWeight == 1};
}

void Sampler::addSolutions(double weight, std::span<double> squares) {
    for (const auto& queen : std::views::reverse(placed_)) {
        if (queen.parent >= 0) placed_[queen.parent].solutions += queen.solutions;
        squares[queen.square] = std::fma(queen.solutions, weight, squares[queen.square]);
    }
}

}  // namespace bitqueens::counting
