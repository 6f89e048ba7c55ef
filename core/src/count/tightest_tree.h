// The search that fills next whichever row has the fewest free squares.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "count/pieces.h"
#include "count/tasks.h"

namespace bitqueens::counting {

/// The rows that have no queen yet, in any order. Each of them, and each column that is left, has
/// a free square.
struct TightNode {
    int rowsLeft = 0;
    std::array<Mask, kMaxSize> free;
    /// The row's number in the low bits, and above them how far it is from the middle. Of equally
    /// tight rows the one with the least label goes first, as her queen attacks the most.
    std::array<std::uint16_t, kMaxSize> labels;

    /// The place of the row to fill next, and the squares to try in it.
    int chosen = 0;
    Mask pos = 0;
    std::size_t piece = 0;
};

inline constexpr int kRowNumberBits = 6;
inline constexpr int kLabelBits = 2 * kRowNumberBits;

constexpr int rowNumber(int label) {
    return label & static_cast<int>(lowBits(kRowNumberBits));
}

/// Placing a queen takes a look at each row that is left, and about two more.
constexpr Count tightestWork(int rowsLeft) {
    return rowsLeft + 2;
}

/// Counts the solutions below `nodes`, which are of a board of that size.
Count countTightest(int size, std::span<const TightNode> nodes, WorkMeter& meter);

/// A `SearchTree`.
class TightestTree {
public:
    using Node = TightNode;

    explicit TightestTree(std::vector<Piece> pieces);

    std::vector<Node> roots() const;
    static int rowsLeft(const Node& node) { return node.rowsLeft; }
    static std::optional<Node> child(const Node& node, Mask p);
    static Count workOfAQueen(const Node& node) { return tightestWork(node.rowsLeft); }
    Count count(std::span<const Node> nodes, WorkMeter& meter) const;

private:
    std::vector<Piece> pieces_;
};

}  // namespace bitqueens::counting
