#include <bitqueens/count.h>

#include <array>
#include <stdexcept>

#include "count/few_lines.h"
#include "count/listers.h"
#include "count/plans.h"
#include "count/row_tree.h"
#include "count/tree.h"
#include "stop.h"

namespace bitqueens::counting {

// The recursion as it is taught.
namespace {

Count countBelow(const OpenSquares& open, int depth, Call call, WorkMeter& meter) {
    // One column is left for the last row, so `pos` has one bit at most.
    if (depth + 1 == open.size()) return call.pos != 0 ? 1 : 0;
    Count total = 0;
    for (Mask pos = call.pos; pos != 0 && meter.carryOn(1); pos &= pos - 1) {
        const Call child = call.after(lowestBit(pos), open.inRow(depth + 1));
        if (child.pos != 0) total += countBelow(open, depth + 1, child, meter);
    }
    return total;
}

void listBelow(const OpenSquares& open, int depth, Call call, std::span<Mask> queens,
               const SolutionVisitor& visit, WorkMeter& meter) {
    for (Mask pos = call.pos; pos != 0 && meter.carryOn(1); pos &= pos - 1) {
        queens[depth] = lowestBit(pos);
        if (depth + 1 == open.size()) {
            visit(queens);
            continue;
        }
        const Call child = call.after(queens[depth], open.inRow(depth + 1));
        if (child.pos != 0) listBelow(open, depth + 1, child, queens, visit, meter);
    }
}

}  // namespace

Count countPlain(const OpenSquares& open, std::span<const RowNode> nodes, WorkMeter& meter) {
    Count total = 0;
    for (const RowNode& node : nodes) total += countBelow(open, node.depth, node, meter);
    return total;
}

void listPlain(const OpenSquares& open, const SolutionVisitor& visit, WorkMeter& meter) {
    std::array<Mask, kMaxSize> queens{};
    listBelow(open, 0, {.pos = open.inRow(0)}, std::span(queens).first(open.size()), visit, meter);
}

}  // namespace bitqueens::counting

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
