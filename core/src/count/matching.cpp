// A bipartite matching by augmenting paths.
#include "count/matching.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <utility>

namespace bitqueens::counting {
namespace {

class Matching {
public:
    /// Gives each row a column, moving earlier rows if need be. False if that cannot be done.
    bool addAll(std::span<const Mask> rows) {
        for (const Mask squares : rows) {
            tried_ = 0;
            if (!augment(squares)) return false;
        }
        return true;
    }

    /// For each taken column, the squares of the row that has it.
    const std::array<Mask, kMaxSize>& holders() const { return holders_; }

private:
    bool augment(Mask squares) {
        if (const Mask spare = squares & ~taken_; spare != 0) {
            taken_ |= lowestBit(spare);
            holders_[bitIndex(spare)] = squares;
            return true;
        }
        const Mask untried = squares & ~tried_;
        tried_ |= untried;
        for (Mask rest = untried; rest != 0; rest &= rest - 1) {
            Mask& holder = holders_[bitIndex(rest)];
            if (!augment(holder)) continue;
            holder = squares;
            return true;
        }
        return false;
    }

    std::array<Mask, kMaxSize> holders_{};
    Mask taken_ = 0;
    Mask tried_ = 0;
};

// By König's theorem, the fewest lines of two directions that pass through some squares are as many
// as the most of those squares that share no such line. That is a bipartite matching.

constexpr int kMostLines = 2 * kMaxSize - 1;
using LineSet = std::bitset<kMostLines>;

class LineMatching {
public:
    LineMatching(std::span<const Mask> rows, Direction first, Direction second)
        : size_(static_cast<int>(rows.size())), first_(first), second_(second) {
        partners_.fill(kNone);
        for (int row = 0; row < size_; ++row) {
            for (Mask rest = rows[row]; rest != 0; rest &= rest - 1) {
                const Square square{row, bitIndex(rest)};
                crossings_[lineThrough(square, first, size_).index].set(
                    lineThrough(square, second, size_).index);
            }
        }
    }

    /// None unless they are fewer than the rows.
    std::vector<BoardLine> fewestLines() {
        int matched = 0;
        LineSet crowded;
        for (int line = 0; line < 2 * size_ - 1; ++line) {
            // A line that was tried in vain stays of no use, and is one of the fewest.
            tried_ = crowded;
            if (!augment(line))
                crowded = tried_;
            else if (++matched == size_)
                return {};
        }
        std::vector<BoardLine> lines;
        for (int line = 0; line < 2 * size_ - 1; ++line) {
            if (partners_[line] == kNone) continue;
            lines.push_back(crowded[line] ? BoardLine{second_, line}
                                          : BoardLine{first_, partners_[line]});
        }
        std::ranges::sort(lines);
        return lines;
    }

private:
    static constexpr int kNone = -1;

    bool augment(int line) {
        const LineSet untried = crossings_[line] & ~tried_;
        if (untried.none()) return false;
        tried_ |= untried;
        for (const bool moving : {false, true}) {
            for (int other = 0; other < 2 * size_ - 1; ++other) {
                if (!untried[other]) continue;
                if (moving ? !augment(partners_[other]) : partners_[other] != kNone) continue;
                partners_[other] = line;
                return true;
            }
        }
        return false;
    }

    int size_;
    Direction first_;
    Direction second_;
    /// For each line of the first direction, those of the second that it meets on a square.
    std::array<LineSet, kMostLines> crossings_{};
    /// For each line of the second direction.
    std::array<int, kMostLines> partners_{};
    LineSet tried_;
};

}  // namespace

bool eachRowGetsAColumn(std::span<const Mask> rows) {
    return Matching().addAll(rows);
}

// A row can move to another column if the rows that it pushes on can come round to its own.
std::vector<Mask> matchableSquares(std::span<const Mask> rows) {
    const int size = static_cast<int>(rows.size());
    std::vector<Mask> matchable(size);
    Matching matching;
    if (!matching.addAll(rows)) return matchable;
    std::array<Mask, kMaxSize> reached = matching.holders();
    for (int via = 0; via < size; ++via) {
        for (int from = 0; from < size; ++from) {
            if (hasBit(reached[from], via)) reached[from] |= reached[via];
        }
    }
    for (int row = 0; row < size; ++row) {
        // Rows with the same squares can swap, so any of their columns serves.
        int own = 0;
        while (matching.holders()[own] != rows[row]) ++own;
        for (Mask rest = rows[row]; rest != 0; rest &= rest - 1) {
            if (hasBit(reached[bitIndex(rest)], own)) matchable[row] |= lowestBit(rest);
        }
    }
    return matchable;
}

std::vector<BoardLine> tooFewLinesThrough(std::span<const Mask> rows) {
    using enum Direction;
    // Paired with itself, a direction only counts its lines, which is the plainest reason.
    for (const auto& [first, second] : {std::pair{Diagonal, Diagonal},
                                        {AntiDiagonal, AntiDiagonal},
                                        {Diagonal, AntiDiagonal},
                                        {Diagonal, Row},
                                        {AntiDiagonal, Row},
                                        {Diagonal, Column},
                                        {AntiDiagonal, Column}}) {
        std::vector<BoardLine> lines = LineMatching(rows, first, second).fewestLines();
        if (!lines.empty()) return lines;
    }
    return {};
}

bool isShortOfLines(std::span<const Mask> rows) {
    // Up to here a search is quicker than the matching of diagonals.
    constexpr std::size_t kLargestSearched = 12;
    if (!eachRowGetsAColumn(rows)) return true;
    return rows.size() > kLargestSearched && !tooFewLinesThrough(matchableSquares(rows)).empty();
}

}  // namespace bitqueens::counting
