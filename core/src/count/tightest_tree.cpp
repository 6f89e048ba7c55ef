#include "count/tightest_tree.h"

#include <cstdlib>
#include <limits>
#include <utility>

#include "count/tasks.h"

namespace bitqueens::counting {
namespace {

/// Makes the kernel's choice, one node at a time. False if a row or a column has no square left.
bool chooseRow(TightNode& node) {
    ColumnUse use;
    for (int i = 0; i < node.rowsLeft; ++i) {
        if (node.free[i] == 0) return false;
        use.add(node.free[i]);
    }
    if (std::popcount(use.once) < node.rowsLeft) return false;

    const Mask forced = lowestBit(use.byOneRow());
    int least = std::numeric_limits<int>::max();
    for (int i = 0; i < node.rowsLeft; ++i) {
        const Mask pos = forced != 0 ? node.free[i] & forced : node.free[i];
        if (pos == 0) continue;
        const int rank = std::popcount(pos) << kLabelBits | node.labels[i];
        if (rank >= least) continue;
        least = rank;
        node.chosen = i;
        node.pos = pos;
    }
    return true;
}

}  // namespace

TightestTree::TightestTree(std::vector<Piece> pieces) : pieces_(std::move(pieces)) {}

std::vector<TightNode> TightestTree::roots() const {
    std::vector<Node> roots;
    roots.reserve(pieces_.size());
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
        const OpenSquares& open = pieces_[i].open;
        Node root{.rowsLeft = open.size(), .piece = i};
        for (int row = 0; row < open.size(); ++row) {
            const int offMiddle = std::abs(2 * row + 1 - open.size());
            root.free[row] = open.inRow(row);
            root.labels[row] = static_cast<std::uint16_t>(offMiddle << kRowNumberBits | row);
        }
        if (chooseRow(root)) roots.push_back(root);
    }
    return roots;
}

std::optional<TightNode> TightestTree::child(const Node& node, Mask p) {
    Node child = node;
    const int row = rowNumber(node.labels[node.chosen]);
    const int last = --child.rowsLeft;
    child.free[node.chosen] = node.free[last];
    child.labels[node.chosen] = node.labels[last];
    for (int i = 0; i < last; ++i) {
        child.free[i] &= ~attackedBy(p, std::abs(rowNumber(child.labels[i]) - row));
    }
    if (!chooseRow(child)) return std::nullopt;
    return child;
}

Count TightestTree::count(std::span<const Node> nodes, WorkMeter& meter) const {
    const Piece& piece = pieces_[nodes.front().piece];
    return checkedProduct(countTightest(piece.open.size(), nodes, meter), piece.weight);
}

}  // namespace bitqueens::counting
