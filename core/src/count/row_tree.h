#pragma once

#include <bitqueens/bits.h>

#include <optional>
#include <span>
#include <vector>

#include "count/pieces.h"
#include "count/tasks.h"

namespace bitqueens::counting {

/// One call of the search: its three masks and the squares it has to try.
struct Call {
    Mask row = 0;
    Mask ld = 0;
    Mask rd = 0;
    Mask pos = 0;

    /// The call that follows a queen on `p`, in a row with those open squares.
    Call after(Mask p, Mask open) const {
        Call child{row | p, (ld | p) << 1, (rd | p) >> 1};
        child.pos = open & ~(child.row | child.ld | child.rd);
        return child;
    }
};

// The search that fills the rows from the top down.

struct RowNode : Call {
    /// The row that the call is to fill.
    int depth = 0;
    std::size_t piece = 0;
};

/// Counts the solutions below `nodes`. Its unit of work is one queen placed.
using Kernel = Count (*)(const OpenSquares& open, std::span<const RowNode> nodes, WorkMeter& meter);

Count countPlain(const OpenSquares& open, std::span<const RowNode> nodes, WorkMeter& meter);

/// A row has to fit a 32-bit lane.
inline constexpr int kMaxBatchSize = 32;

Count countBatch(const OpenSquares& open, std::span<const RowNode> nodes, WorkMeter& meter);

/// A `SearchTree`. Of a piece whose left and right mirror each other, it holds one half.
class RowTree {
public:
    using Node = RowNode;

    RowTree(std::vector<Piece> pieces, Kernel kernel);

    std::vector<Node> roots() const { return roots_; }
    int rowsLeft(const Node& node) const { return pieces_[node.piece].open.size() - node.depth; }
    std::optional<Node> child(const Node& node, Mask p) const {
        const Call call = node.after(p, pieces_[node.piece].open.inRow(node.depth + 1));
        if (call.pos == 0) return std::nullopt;
        return Node{call, node.depth + 1, node.piece};
    }
    static Count workOfAQueen(const Node& /*node*/) { return 1; }
    Count count(std::span<const Node> nodes, WorkMeter& meter) const;

private:
    void addLeftHalf(Node root, int size);

    std::vector<Piece> pieces_;
    Kernel kernel_;
    std::vector<Node> roots_;
};

}  // namespace bitqueens::counting
