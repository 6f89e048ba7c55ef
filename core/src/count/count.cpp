#include <bitqueens/count.h>

#include <array>
#include <stdexcept>

#include "count/matching.h"
#include "count/plans.h"
#include "count/row_tree.h"
#include "count/tree.h"
#include "stop.h"

namespace bitqueens {
namespace {

using namespace counting;

/// Up to here the whole count costs less than a sample, or a thread.
constexpr int kLargestUnplannedSize = 12;

std::optional<Count> countAtOnce(const OpenSquares& open, const CountOptions& options) {
    const RowTree tree({Piece{open}}, countBatch);
    Monitor monitor(options, 1, 0);
    WorkMeter meter(monitor);
    const Count count = countByPiece(tree, nodesOfPart(tree, options.part), meter);
    if (monitor.abandoned()) return std::nullopt;
    return count;
}

}  // namespace

std::optional<Count> countSolutions(const Board& board, const CountOptions& options) {
    if (options.part.index >= options.part.of) {
        throw std::invalid_argument("a part's index must be less than the number of parts");
    }
    if (stopRequested(options.stop)) return std::nullopt;
    const OpenSquares open(board);
    if (isShortOfLines(open.rows())) return 0;
    if (options.method == Method::Auto && board.size() <= kLargestUnplannedSize) {
        return countAtOnce(open, options);
    }
    const Plan plan = choosePlan(open, options.method, options.part.of > 1);
    return sumOf(plan.tasksOf(options.part), options);
}

}  // namespace bitqueens
