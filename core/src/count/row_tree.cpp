#include "count/row_tree.h"

#include <utility>

#include "count/listers.h"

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

RowTree::RowTree(std::vector<Piece> pieces, Kernel kernel)
    : pieces_(std::move(pieces)), kernel_(kernel) {
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
        const OpenSquares& open = pieces_[i].open;
        const Node root{{.pos = open.inRow(0)}, 0, i};
        if (open.size() > 1 && open.isMirrorSymmetric()) {
            pieces_[i].weight *= 2;
            addLeftHalf(root, open.size());
        } else if (root.pos != 0) {
            roots_.push_back(root);
        }
    }
}

Count RowTree::count(std::span<const Node> nodes, WorkMeter& meter) const {
    const Piece& piece = pieces_[nodes.front().piece];
    return checkedProduct(kernel_(piece.open, nodes, meter), piece.weight);
}

// Of a solution and its image, keep the one whose first queen off the middle column is on the
// left. She is in the first row or the second.
void RowTree::addLeftHalf(Node root, int size) {
    const Mask left = lowBits(size / 2);
    const Mask middle = size % 2 == 1 ? root.pos & bitAt(size / 2) : 0;
    root.pos &= left;
    if (root.pos != 0) roots_.push_back(root);
    if (middle == 0) return;
    if (std::optional<Node> second = child(root, middle)) {
        second->pos &= left;
        roots_.push_back(*second);
    }
}

}  // namespace bitqueens::counting
