#include <array>

#include "count/listers.h"
#include "count/row_tree.h"

namespace bitqueens::counting {
namespace {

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

void listPlain(const OpenSquares& open, const SolutionVisitor& visit, WorkMeter& meter) {
    std::array<Mask, kMaxSize> queens{};
    listBelow(open, 0, {.pos = open.inRow(0)}, std::span(queens).first(open.size()), visit, meter);
}

}  // namespace bitqueens::counting
