// Step 1. A cut says which rows and columns hold black queens; the others hold white ones. It is
// four sets of lines: of even rows, odd rows, even columns and odd columns. Every solution belongs
// to one cut, and within a cut the two colours cannot attack each other.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "count/open_squares.h"

namespace bitqueens::counting::halves {

/// Its value is the parity of a square's row plus its column.
enum Colour { Black, White };
enum Parity { Even, Odd };

constexpr int linesOf(Parity parity, int size) {
    return (size + 1 - parity) / 2;
}

/// Some of the rows, or of the columns, of one parity.
struct LineSet {
    /// Bit i is line 2i or 2i + 1. These hold black queens.
    Mask black = 0;
    /// A symmetry may turn these lines into the even rows. This is the highest rank that they then
    /// have, and `ties` is the number of symmetries that give it.
    Mask rank = 0;
    int ties = 0;
    /// 2 if it also stands for its mirror image.
    int copies = 1;
    /// For each colour, the sum of its lines' squared distances from the centre, in half squares.
    std::array<int, 2> spread{};
};

/// The sets that one of a cut's four may be, by rising rank.
struct LineSets {
    static constexpr std::uint16_t kAbsent = 0xFFFF;

    /// How many of them, from the first, do not outrank those even rows.
    std::size_t countUpTo(const LineSet& evenRows) const;

    std::vector<LineSet> sets;
    /// By `LineSet::black`.
    std::vector<std::uint16_t> indexOf;
    /// All the lines of this parity.
    Mask all = 0;
    /// The number of sets, with those that symmetry leaves out.
    std::size_t fullCount = 0;
    std::array<int, 2> widestSpread{};
};

/// The cuts that have the same number of black queens.
///
/// Of cuts that are images of each other, only those whose even rows rank highest are counted. If
/// t of the board's g symmetries give that rank, such a cut weighs g / t.
struct Cuts {
    Cuts(const OpenSquares& open, int blackEvenRows);

    /// False if the queens of some colour cannot have diagonals of their own, whichever the
    /// columns.
    bool haveRoom(const LineSet& evenRows, const LineSet& oddRows) const;

    /// The weight, in thirds, of the cut with these even rows and other lines.
    Count weightOf(const LineSet& evenRows, const LineSet& oddRows, const LineSet& evenColumns,
                   const LineSet& oddColumns) const;

    /// By parity.
    std::array<LineSets, 2> rows, columns;
    std::size_t symmetries;
    /// The least spread that the rows and columns of each colour must have between them.
    std::array<int, 2> leastSpread{};
};

/// The number of queens on the lattice of that colour in the rows of that parity.
int queensOn(Colour colour, Parity rows, int blackEvenRows, int size);

/// About how many nanoseconds the `Cuts` of that number would take with no symmetry.
double costOfCuts(const OpenSquares& open, int blackEvenRows);

/// The values of `blackEvenRows` that leave both colours room on an open board.
std::vector<int> possibleBlackEvenRows(int size);

}  // namespace bitqueens::counting::halves
