#include "count/branching.h"

#include <algorithm>
#include <deque>

#include "count/tree.h"

namespace bitqueens::counting {

std::optional<int> topUndecidedRow(const OpenSquares& open) {
    for (int row = 0; row < open.size(); ++row) {
        if (std::popcount(open.inRow(row)) > 1) return row;
    }
    return std::nullopt;
}

std::optional<int> tightestUndecidedRow(const OpenSquares& open) {
    std::optional<int> tightest;
    int fewest = kMaxSize + 1;
    for (int row = 0; row < open.size(); ++row) {
        const int squares = std::popcount(open.inRow(row));
        if (squares <= 1 || squares >= fewest) continue;
        fewest = squares;
        tightest = row;
    }
    return tightest;
}

std::optional<OpenSquares> withQueen(OpenSquares open, Square queen) {
    open.place(queen);
    open.placeForcedQueens();
    if (open.hasEmptyRowOrColumn()) return std::nullopt;
    return open;
}

std::vector<Piece> splitPieces(const std::vector<Piece>& pieces, std::size_t wanted,
                               RowChoice chooseRow) {
    std::deque<Piece> waiting(pieces.begin(), pieces.end());
    std::vector<Piece> split;
    // Nothing can stop this, and where most branches die it might never reach `wanted`.
    for (std::size_t cuts = 0; cuts < wanted && !waiting.empty(); ++cuts) {
        if (waiting.size() + split.size() >= wanted) break;
        const Piece piece = waiting.front();
        waiting.pop_front();
        const std::optional<int> row = chooseRow(piece.open);
        if (!row) {
            split.push_back(piece);
            continue;
        }
        for (Mask rest = piece.open.inRow(*row); rest != 0; rest &= rest - 1) {
            if (const auto child = withQueen(piece.open, {*row, bitIndex(rest)})) {
                waiting.push_back({*child, piece.weight});
            }
        }
    }
    split.insert(split.end(), waiting.begin(), waiting.end());
    std::shuffle(split.begin(), split.end(), TreeRandom());
    return split;
}

}  // namespace bitqueens::counting
