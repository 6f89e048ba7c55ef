// The recursion as it is taught.
#include <array>

#include "count/listers.h"
#include "count/row_tree.h"

namespace bitqueens::counting {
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
