// The count runs once, on what the board's symmetry leaves, and each solution adds to the squares
// of its queens. Averaging over the symmetries then restores those that were left out.
#include "analysis/heat.h"

#include <mutex>
#include <stdexcept>

#include "analysis/descent.h"
#include "count/halves/halves.h"
#include "count/listers.h"
#include "count/matching.h"
#include "count/open_squares.h"
#include "count/pieces.h"
#include "count/plans.h"
#include "count/row_tree.h"
#include "stop.h"

namespace bitqueens {
namespace {

using namespace counting;

Heat zeroHeat(int size) {
    return {.size = size, .squares = std::vector<Count>(static_cast<std::size_t>(size) * size)};
}

void addImage(Heat& total, const Heat& heat, Symmetry symmetry, Count weight) {
    const int n = heat.size;
    total.solutions += heat.solutions * weight;
    for (int i = 0; i < n * n; ++i) {
        const Square image = imageOf({i / n, i % n}, symmetry, n);
        total.squares[image.row * n + image.column] += heat.squares[i] * weight;
    }
}

Heat heatOfPiece(const OpenSquares& open, Lister list, WorkMeter& meter) {
    Heat heat = zeroHeat(open.size());
    const auto add = [&heat](std::span<const Mask> queens) {
        ++heat.solutions;
        Count* row = heat.squares.data();
        for (const Mask queen : queens) {
            ++row[bitIndex(queen)];
            row += queens.size();
        }
    };
    list(open, add, meter);
    return heat;
}

Heat meanOverSymmetries(const Heat& heat, const OpenSquares& open) {
    Heat mean = zeroHeat(heat.size);
    const std::vector<Symmetry> symmetries = open.symmetries();
    for (const Symmetry symmetry : symmetries) addImage(mean, heat, symmetry, 1);
    mean.solutions /= symmetries.size();
    for (Count& square : mean.squares) square /= symmetries.size();
    return mean;
}

/// With the map's time. Each method takes about so many times as long as it does to count.
Plan planHeat(const OpenSquares& open, Method method) {
    constexpr double kHalves = 3;
    constexpr double kBatch = 3;
    constexpr double kTightest = 2;
    if (method != Method::Auto) return choosePlan(open, method, false);
    Plan best{.nanoseconds = kNoTimeToBeat};
    const auto consider = [&best](Plan plan, double times) {
        plan.nanoseconds *= times;
        if (plan.nanoseconds <= best.nanoseconds) best = std::move(plan);
    };
    if (open.size() <= kMaxHalvesSize) consider(planHalves(open), kHalves);
    consider(planTightest(open, best.nanoseconds / kTightest), kTightest);
    if (open.size() <= kMaxBatchSize) consider(planBatch(open, best.nanoseconds / kBatch), kBatch);
    return best;
}

Lister listerOf(Method method) {
    if (method == Method::Batch) return listBatch;
    return method == Method::Tightest ? listTightest : listPlain;
}

/// `piecesOf` transposes a board that has no other symmetry than this mirror.
bool isOnlyMirroredTopToBottom(const OpenSquares& open) {
    return open.isInvariantUnder(Symmetry::MirrorTopBottom) && !open.isMirrorSymmetric();
}

std::optional<Heat> searchHeat(const OpenSquares& open, const Plan& plan,
                               const CountOptions& options) {
    const Lister list = listerOf(plan.method);
    Tasks tasks = plan.tasksOf({});
    const std::vector<Piece> pieces =
        splitPieces(piecesOf(open), tasks.count,
                    plan.method == Method::Tightest ? tightestUndecidedRow : topUndecidedRow);
    Heat total = zeroHeat(open.size());
    std::mutex adding;
    // A short search stays one task, and so starts no thread.
    tasks.count = tasks.count <= 1 ? 1 : pieces.size();
    tasks.run = [&](std::size_t task, WorkMeter& meter) {
        for (std::size_t i = task; i < pieces.size(); i += tasks.count) {
            const Heat heat = heatOfPiece(pieces[i].open, list, meter);
            const std::scoped_lock lock(adding);
            addImage(total, heat, Symmetry::Identity, pieces[i].weight);
        }
        return Count{0};
    };
    if (!sumOf(tasks, options)) return std::nullopt;
    return meanOverSymmetries(total, open);
}

std::optional<Heat> halvesHeat(const OpenSquares& open, const CountOptions& options) {
    Heat thirds = zeroHeat(open.size());
    std::mutex adding;
    const auto add = [&](std::span<const Count> squares) {
        const std::scoped_lock lock(adding);
        for (std::size_t i = 0; i < squares.size(); ++i) thirds.squares[i] += squares[i];
    };
    const std::optional<Count> solutions = sumOf(halvesTasks(open, {}, add), options);
    if (!solutions) return std::nullopt;
    Heat heat = meanOverSymmetries(thirds, open);
    heat.solutions = *solutions;
    for (Count& square : heat.squares) square /= kThirds;
    return heat;
}

Heat imageOf(const Heat& heat, Symmetry symmetry) {
    Heat image = zeroHeat(heat.size);
    addImage(image, heat, symmetry, 1);
    return image;
}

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

std::optional<Heat> heatOf(const Board& board, const CountOptions& options) {
    if (options.part.of != 1) throw std::invalid_argument("a heat map cannot be made in parts");
    if (stopRequested(options.stop)) return std::nullopt;
    const OpenSquares open(board);
    if (isShortOfLines(open.rows())) return zeroHeat(board.size());

    const Plan plan = planHeat(open, options.method);
    if (plan.method == Method::Halves) return halvesHeat(open, options);
    OpenSquares turned = open.imageUnder(plan.orientation);
    const Symmetry flip =
        isOnlyMirroredTopToBottom(turned) ? Symmetry::Transpose : Symmetry::Identity;
    turned = turned.imageUnder(flip);
    const std::optional<Heat> heat = searchHeat(turned, plan, options);
    if (!heat) return std::nullopt;
    return imageOf(imageOf(*heat, flip), inverseOf(plan.orientation));
}

double expectedHeatSeconds(const Board& board) {
    const OpenSquares open(board);
    if (isShortOfLines(open.rows())) return 0;
    return planHeat(open, Method::Auto).secondsOnEveryCore();
}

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
