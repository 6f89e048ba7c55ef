#include "analysis/heat_figures.h"

#include "analysis/descent.h"
#include "count/few_lines.h"
#include "count/open_squares.h"

namespace bitqueens {

HeatFigures::HeatFigures(int boardSize)
    : size(boardSize), squares(static_cast<std::size_t>(size) * size), unknown(size) {}

HeatFigures::HeatFigures(const Heat& heat) : HeatFigures(heat.size) {
    solutions = static_cast<double>(heat.solutions);
    std::ranges::transform(heat.squares, squares.begin(),
                           [](Count count) { return static_cast<double>(count); });
}

std::optional<double> HeatFigures::at(Square square) const {
    if (hasBit(unknown.at(square.row), square.column)) return std::nullopt;
    return squares.at(square.row * size + square.column);
}

void HeatFigures::add(const HeatFigures& other, double weight) {
    solutions += other.solutions * weight;
    for (std::size_t i = 0; i < squares.size(); ++i) squares[i] += other.squares[i] * weight;
    for (int row = 0; row < size; ++row) {
        for (Mask rest = unknown[row] | other.unknown[row]; rest != 0; rest &= rest - 1) {
            const int column = bitIndex(rest);
            unknown[row] = withBit(unknown[row], column, squares[row * size + column] == 0);
        }
    }
    exact = exact && other.exact;
}

void HeatFigures::scaleBy(double factor) {
    solutions *= factor;
    for (double& figure : squares) figure *= factor;
}

namespace {

/// An open square that no sample has reached may still be in a solution.
void markUnknown(HeatFigures& estimate, const counting::OpenSquares& open) {
    const int n = estimate.size;
    for (int i = 0; i < n * n; ++i) {
        const Square square{i / n, i % n};
        if (open.isOpen(square) && estimate.squares[i] == 0)
            estimate.unknown[square.row] |= bitAt(square.column);
    }
}

std::vector<double> meanOfImages(const std::vector<double>& squares,
                                 const counting::OpenSquares& open, double scale) {
    const int n = open.size();
    const std::vector<Symmetry> symmetries = open.symmetries();
    std::vector<double> mean(squares.size());
    for (int i = 0; i < n * n; ++i) {
        for (const Symmetry symmetry : symmetries) {
            const Square image = imageOf({i / n, i % n}, symmetry, n);
            mean[i] += squares[image.row * n + image.column];
        }
        mean[i] *= scale / static_cast<double>(symmetries.size());
    }
    return mean;
}

}  // namespace

HeatFigures estimateHeat(const Board& board, const EstimateOptions& options) {
    // The solutions of one descent share their first queens, so a small population sees more for
    // its work, as long as it does not die out.
    constexpr Count kSmallestPopulation = 16;
    constexpr Count kLargestPopulation = 256;
    HeatFigures figures(board.size());
    const counting::OpenSquares open(board);
    if (counting::isShortOfLines(open.rows())) return figures;

    counting::Sampler sampler(open, options);
    for (Count population = kSmallestPopulation; sampler.wantsMore();) {
        const Count before = sampler.samplesTaken();
        const counting::Descent descent = sampler.descend(population);
        if (descent.exact) {
            HeatFigures whole(board.size());
            whole.solutions = descent.count;
            sampler.addSolutions(1, whole.squares);
            return whole;
        }
        const double total = descent.count * static_cast<double>(sampler.samplesTaken() - before);
        figures.solutions += total;
        if (descent.hits > 0)
            sampler.addSolutions(total / static_cast<double>(descent.hits), figures.squares);
        population = std::clamp(descent.hits == 0 ? population * 2 : population * 3 / 4,
                                kSmallestPopulation, kLargestPopulation);
    }
    figures.exact = false;
    figures.samples = static_cast<double>(std::max(sampler.samplesTaken(), Count{1}));
    figures.solutions /= figures.samples;
    figures.squares = meanOfImages(figures.squares, open, 1 / figures.samples);
    markUnknown(figures, open);
    return figures;
}

}  // namespace bitqueens
