// The search runs once, on the pieces that the board's symmetry leaves, and each solution adds to
// the squares of its queens. Averaging over the symmetries then restores those that were left out.
#include "analysis/heat.h"

#include <mutex>
#include <stdexcept>

#include "count/branching.h"
#include "count/few_lines.h"
#include "count/listers.h"
#include "count/plans.h"
#include "count/row_tree.h"
#include "stop.h"

namespace bitqueens {
namespace {

using namespace counting;

Heat coldBoard(int size) {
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
    Heat heat = coldBoard(open.size());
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
    Heat mean = coldBoard(heat.size);
    const std::vector<Symmetry> symmetries = open.symmetries();
    for (const Symmetry symmetry : symmetries) addImage(mean, heat, symmetry, 1);
    mean.solutions /= symmetries.size();
    for (Count& square : mean.squares) square /= symmetries.size();
    return mean;
}

/// Halves never holds a whole solution, so the choice is between the searches.
Plan planHeat(const OpenSquares& open, Method method) {
    if (method != Method::Auto && method != Method::Halves) return choosePlan(open, method, false);
    Plan tightest = planTightest(open);
    if (open.size() > kMaxBatchSize) return tightest;
    Plan batch = planBatch(open, tightest.nanoseconds);
    return batch.nanoseconds < tightest.nanoseconds ? batch : tightest;
}

Lister listerOf(Method method) {
    if (method == Method::Batch) return listBatch;
    return method == Method::Tightest ? listTightest : listPlain;
}

/// `piecesOf` transposes a board that has no other symmetry than this mirror.
bool isOnlyMirroredTopToBottom(const OpenSquares& open) {
    return open.isKeptBy(Symmetry::MirrorTopBottom) && !open.isMirrorSymmetric();
}

std::optional<Heat> searchHeat(const OpenSquares& open, const Plan& plan,
                               const CountOptions& options) {
    const Lister list = listerOf(plan.method);
    Tasks tasks = plan.tasksOf({});
    const std::vector<Piece> pieces =
        splitPieces(piecesOf(open), tasks.count,
                    plan.method == Method::Tightest ? tightestUndecidedRow : topUndecidedRow);
    Heat total = coldBoard(open.size());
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

Heat imageOf(const Heat& heat, Symmetry symmetry) {
    Heat image = coldBoard(heat.size);
    addImage(image, heat, symmetry, 1);
    return image;
}

}  // namespace

std::optional<Heat> heatOf(const Board& board, const CountOptions& options) {
    if (options.part.of != 1) throw std::invalid_argument("a heat map cannot be made in parts");
    if (stopRequested(options.stop)) return std::nullopt;
    const OpenSquares open(board);
    if (isShortOfLines(open.rows())) return coldBoard(board.size());

    const Plan plan = planHeat(open, options.method);
    OpenSquares turned = open.imageUnder(plan.turn);
    const Symmetry flip =
        isOnlyMirroredTopToBottom(turned) ? Symmetry::Transpose : Symmetry::Identity;
    turned = turned.imageUnder(flip);
    const std::optional<Heat> heat = searchHeat(turned, plan, options);
    if (!heat) return std::nullopt;
    return imageOf(imageOf(*heat, flip), inverseOf(plan.turn));
}

double expectedHeatSeconds(const Board& board) {
    constexpr double kTimesTheCount = 2;
    const OpenSquares open(board);
    if (isShortOfLines(open.rows())) return 0;
    return planHeat(open, Method::Auto).secondsOnEveryCore() * kTimesTheCount;
}

}  // namespace bitqueens
