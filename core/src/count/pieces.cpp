// A square and its images are an orbit. Every solution has a queen in a given row, so it meets
// one of that row's orbits first, in some set of squares. Sets that are images of each other have
// equally many solutions, and one of them is counted for all.
#include "count/pieces.h"

#include <algorithm>
#include <optional>

#include <deque>
#include "count/tree.h"
#include "search/attacks.h"

namespace bitqueens::counting {
namespace {

using Group = std::vector<Symmetry>;

/// Up to eight squares. A set of them is a mask, with a bit for each.
class Orbit {
public:
    Orbit(Square square, const Group& group, int size) : group_(group), size_(size) {
        for (const Symmetry symmetry : group) {
            const Square image = imageOf(square, symmetry, size);
            if (std::ranges::find(squares_, image) == squares_.end()) squares_.push_back(image);
        }
    }

    /// The sets on which queens can stand together, but for the empty one.
    std::vector<Mask> nonAttackingSets() const {
        std::vector<Mask> sets{0};
        for (int i = 0; i < std::ssize(squares_); ++i) {
            Mask attackers = 0;
            for (int j = 0; j < i; ++j) {
                if (attacks(squares_[i], squares_[j])) attackers |= bitAt(j);
            }
            for (std::size_t k = 0, before = sets.size(); k < before; ++k) {
                if ((sets[k] & attackers) == 0) sets.push_back(sets[k] | bitAt(i));
            }
        }
        sets.erase(sets.begin());
        return sets;
    }

    /// The number of different images of the set if it is the least of them, or else 0.
    Count weightOf(Mask set) const {
        Count stabilizerSize = 1;
        for (const Symmetry symmetry : group_) {
            const Mask image = imageOfSet(set, symmetry);
            if (image < set) return 0;
            if (image == set && symmetry != Symmetry::Identity) ++stabilizerSize;
        }
        return group_.size() / stabilizerSize;
    }

    /// Puts queens on the set, and closes the rest of the orbit.
    void fill(OpenSquares& open, Mask set) const {
        for (int i = 0; i < std::ssize(squares_); ++i) {
            if (hasBit(set, i)) {
                open.place(squares_[i]);
            } else {
                open.close(squares_[i]);
            }
        }
    }

private:
    Mask imageOfSet(Mask set, Symmetry symmetry) const {
        Mask image = 0;
        for (Mask rest = set; rest != 0; rest &= rest - 1) {
            const Square square = imageOf(squares_[bitIndex(rest)], symmetry, size_);
            image |=
                bitAt(static_cast<int>(std::ranges::find(squares_, square) - squares_.begin()));
        }
        return image;
    }

    const Group& group_;
    int size_;
    std::vector<Square> squares_;
};

std::vector<Piece> cutAlong(int row, OpenSquares rest, const Group& group) {
    std::vector<Piece> pieces;
    while (rest.inRow(row) != 0) {
        const Orbit orbit({row, bitIndex(rest.inRow(row))}, group, rest.size());
        for (const Mask set : orbit.nonAttackingSets()) {
            Piece piece{rest, orbit.weightOf(set)};
            if (piece.weight == 0) continue;
            orbit.fill(piece.open, set);
            piece.open.placeForcedQueens();
            if (!piece.open.hasEmptyRowOrColumn()) pieces.push_back(piece);
        }
        orbit.fill(rest, 0);
    }
    return pieces;
}

/// The row to cut along, unless every queen is placed. Queens near the middle attack the most, so
/// their pieces are smallest; on the middle row itself, too many squares are their own image.
std::optional<int> rowToCut(const OpenSquares& open) {
    const int n = open.size();
    for (int step = 0; step < n; ++step) {
        const int row = (n + n / 2 - 1 - step) % n;
        if (!std::has_single_bit(open.inRow(row))) return row;
    }
    return std::nullopt;
}

}  // namespace

std::vector<Piece> piecesOf(const OpenSquares& open) {
    const Group group = open.symmetries();
    // A mirror that maps the row to itself saves its full half.
    if (group == Group{Symmetry::Identity, Symmetry::MirrorTopBottom}) {
        return piecesOf(open.imageUnder(Symmetry::Transpose));
    }
    const std::optional<int> row = rowToCut(open);
    if (group.size() == 1 || !row) return {Piece{open}};
    return cutAlong(*row, open, group);
}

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
