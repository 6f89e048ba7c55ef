#include "count/row_tree.h"

#include <utility>

#include "count/checked.h"

namespace bitqueens::counting {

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
