// The eight ways to turn or mirror a board. Each takes solutions to solutions.
#pragma once

#include <bitqueens/board.h>

#include <array>
#include <vector>

namespace bitqueens {

/// Turns are clockwise.
enum class Symmetry {
    Identity,
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    MirrorLeftRight,
    MirrorTopBottom,
    Transpose,      ///< Mirrors in the diagonal from the top left.
    AntiTranspose,  ///< Mirrors in the diagonal from the top right.
};

inline constexpr std::array kSymmetries{Symmetry::Identity,        Symmetry::QuarterTurn,
                                        Symmetry::HalfTurn,        Symmetry::ThreeQuarterTurn,
                                        Symmetry::MirrorLeftRight, Symmetry::MirrorTopBottom,
                                        Symmetry::Transpose,       Symmetry::AntiTranspose};

/// Where a square of a board of that size goes.
constexpr Square imageOf(Square square, Symmetry symmetry, int size) {
    const auto [row, column] = square;
    const int last = size - 1;
    switch (symmetry) {
        case Symmetry::Identity: break;
        case Symmetry::QuarterTurn: return {column, last - row};
        case Symmetry::HalfTurn: return {last - row, last - column};
        case Symmetry::ThreeQuarterTurn: return {last - column, row};
        case Symmetry::MirrorLeftRight: return {row, last - column};
        case Symmetry::MirrorTopBottom: return {last - row, column};
        case Symmetry::Transpose: return {column, row};
        case Symmetry::AntiTranspose: return {last - column, last - row};
    }
    return square;
}

/// The symmetry that undoes this one.
constexpr Symmetry inverseOf(Symmetry symmetry) {
    if (symmetry == Symmetry::QuarterTurn) return Symmetry::ThreeQuarterTurn;
    return symmetry == Symmetry::ThreeQuarterTurn ? Symmetry::QuarterTurn : symmetry;
}

/// The board with its blocked squares and its pins moved.
Board imageOf(const Board& board, Symmetry symmetry);

/// Those that map the board to itself, in the order of `kSymmetries`: 1, 2, 4 or 8 of them.
std::vector<Symmetry> symmetriesOf(const Board& board);

}  // namespace bitqueens
