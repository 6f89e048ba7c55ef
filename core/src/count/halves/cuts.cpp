#include "count/halves/cuts.h"

#include "count/halves/halves.h"

#include <algorithm>

namespace bitqueens::counting::halves {
namespace {

/// Where the even rows of a cut's image come from.
struct RowSource {
    RowSource(Symmetry symmetry, int size) {
        const Square first = imageOf({0, 0}, symmetry, size);
        const Square second = imageOf({1, 0}, symmetry, size);
        columns = first.row == second.row;
        reversed = second.row + second.column < first.row + first.column;
        parity = reversed && size % 2 == 0 ? Odd : Even;
        swapsColours = (first.row + first.column) % 2 == 1;
    }

    Mask evenRowsFrom(Mask black, int lines) const {
        if (swapsColours) black ^= lowBits(lines);
        return reversed ? reversedBits(black, lines) : black;
    }

    bool columns;
    bool reversed;
    Parity parity;
    bool swapsColours;
};

/// Any order would do. With the size first, a symmetry that swaps the colours drops whole `Cuts`.
Mask rankOf(Mask evenRows) {
    return static_cast<Mask>(std::popcount(evenRows)) << 32 | evenRows;
}

int spreadOfLine(int line, int size) {
    const int distance = 2 * line - (size - 1);
    return distance * distance;
}

/// A queen at (x, y) from the centre is on the diagonals x + y and x - y, whose squares add up to
/// 2(x² + y²). Queens on different diagonals cannot all be near the centre, so nor can their lines.
int leastSpreadOf(Colour colour, int queens, int size) {
    int total = 0;
    // Twice, for the two directions. Each has its own parity of distance from the longest diagonal.
    for (const int parity : {int{colour}, (colour + size - 1) % 2}) {
        for (int i = 0; i < queens; ++i) {
            const int distance = i + (i + parity) % 2;  // 0, 2, 2, 4, 4... or 1, 1, 3, 3...
            total += 2 * distance * distance;
        }
    }
    return total;
}

/// That of the outermost lines.
int widestSpreadOf(int lines, Parity parity, int size) {
    int total = 0;
    int low = parity;
    int high = 2 * (linesOf(parity, size) - 1) + parity;
    for (int i = 0; i < lines; ++i) {
        const bool takeLow = spreadOfLine(low, size) >= spreadOfLine(high, size);
        total += spreadOfLine(takeLow ? low : high, size);
        (takeLow ? low : high) += takeLow ? 2 : -2;
    }
    return total;
}

int queensOf(Colour colour, int blackEvenRows, int size) {
    return queensOn(colour, Even, blackEvenRows, size) + queensOn(colour, Odd, blackEvenRows, size);
}

LineSet describedSet(Mask black, Parity parity, int size, std::span<const RowSource> sources) {
    const int lines = linesOf(parity, size);
    LineSet set{.black = black};
    for (int i = 0; i < lines; ++i) {
        set.spread[hasBit(black, i) ? Black : White] += spreadOfLine(2 * i + parity, size);
    }
    for (const RowSource& source : sources) {
        const Mask rank = rankOf(source.evenRowsFrom(black, lines));
        if (rank > set.rank) set.ties = 0;
        set.rank = std::max(set.rank, rank);
        if (rank == set.rank) ++set.ties;
    }
    return set;
}

LineSets lineSetsOf(bool columns, Parity parity, int blackLines, int size,
                    std::span<const Symmetry> symmetries) {
    std::vector<RowSource> sources;
    for (const Symmetry symmetry : symmetries) {
        const RowSource source(symmetry, size);
        if (source.columns == columns && source.parity == parity) sources.push_back(source);
    }
    // On an odd board the left-right mirror changes no row, so ranks save nothing by it. It does
    // reverse the odd columns, of which one way round is then enough.
    const bool folded = columns && parity == Odd && size % 2 == 1 &&
                        std::ranges::count(symmetries, Symmetry::MirrorLeftRight) > 0;
    const int lines = linesOf(parity, size);
    LineSets result{.all = lowBits(lines)};
    for (Mask black = 0; black <= result.all; ++black) {
        if (std::popcount(black) != blackLines) continue;
        ++result.fullCount;
        LineSet set = describedSet(black, parity, size, sources);
        const Mask image = folded ? reversedBits(black, lines) : black;
        const bool outranked = !columns && parity == Even && set.rank > rankOf(black);
        if (image > black || outranked) continue;
        set.copies = image == black ? 1 : 2;
        result.sets.push_back(set);
    }
    std::ranges::stable_sort(result.sets, {}, &LineSet::rank);
    result.indexOf.assign(result.all + 1, LineSets::kAbsent);
    for (std::size_t i = 0; i < result.sets.size(); ++i) {
        result.indexOf[result.sets[i].black] = static_cast<std::uint16_t>(i);
    }
    result.widestSpread = {widestSpreadOf(blackLines, parity, size),
                           widestSpreadOf(lines - blackLines, parity, size)};
    return result;
}

}  // namespace

std::size_t LineSets::countUpTo(const LineSet& evenRows) const {
    return std::ranges::upper_bound(sets, evenRows.rank, {}, &LineSet::rank) - sets.begin();
}

Cuts::Cuts(const OpenSquares& open, int blackEvenRows) {
    const int size = open.size();
    const std::vector<Symmetry> group = open.symmetries();
    symmetries = group.size();
    for (const Parity parity : {Even, Odd}) {
        // A black square's row and column have the same parity.
        const int blackLines = queensOn(Black, parity, blackEvenRows, size);
        rows[parity] = lineSetsOf(false, parity, blackLines, size, group);
        columns[parity] = lineSetsOf(true, parity, blackLines, size, group);
    }
    for (const Colour colour : {Black, White}) {
        leastSpread[colour] = leastSpreadOf(colour, queensOf(colour, blackEvenRows, size), size);
    }
}

bool Cuts::haveRoom(const LineSet& evenRows, const LineSet& oddRows) const {
    return std::ranges::all_of(std::array{Black, White}, [&](Colour colour) {
        return evenRows.spread[colour] + oddRows.spread[colour] +
                   columns[Even].widestSpread[colour] + columns[Odd].widestSpread[colour] >=
               leastSpread[colour];
    });
}

// The ties are 1, 2, 3, 4, 6 or 8, and no more than the symmetries, so the division is exact.
Count Cuts::weightOf(const LineSet& evenRows, const LineSet& oddRows, const LineSet& evenColumns,
                     const LineSet& oddColumns) const {
    int ties = evenRows.ties;
    for (const LineSet* other : {&oddRows, &evenColumns, &oddColumns}) {
        if (other->rank == evenRows.rank) ties += other->ties;
    }
    return kThirds * symmetries * oddColumns.copies / ties;
}

// The even rows without a black queen have white ones, in odd columns. The odd columns that are
// left have black queens, in odd rows. So one number settles all four lattices.
int queensOn(Colour colour, Parity rows, int blackEvenRows, int size) {
    const int black = rows == Even ? blackEvenRows : blackEvenRows - size % 2;
    return colour == Black ? black : linesOf(rows, size) - black;
}

std::vector<int> possibleBlackEvenRows(int size) {
    std::vector<int> possible;
    for (int black = size % 2; black <= linesOf(Even, size); ++black) {
        const auto hasRoom = [&](Colour colour) {
            const int rows = widestSpreadOf(queensOn(colour, Even, black, size), Even, size) +
                             widestSpreadOf(queensOn(colour, Odd, black, size), Odd, size);
            // The columns can spread as far as the rows.
            return 2 * rows >= leastSpreadOf(colour, queensOf(colour, black, size), size);
        };
        if (hasRoom(Black) && hasRoom(White)) possible.push_back(black);
    }
    return possible;
}

}  // namespace bitqueens::counting::halves
