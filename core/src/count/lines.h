// The lines along which a queen attacks.
#pragma once

#include <bitqueens/board.h>

#include <array>

namespace bitqueens {

/// A `Diagonal` falls to the right, and an `AntiDiagonal` to the left.
enum class Direction { Row, Column, Diagonal, AntiDiagonal };

struct BoardLine {
    Direction direction = Direction::Row;
    /// From 0. Diagonals count from the bottom left corner, and anti-diagonals from the top left.
    int index = 0;

    auto operator<=>(const BoardLine&) const = default;
};

inline constexpr std::array kDirections{Direction::Row, Direction::Column, Direction::Diagonal,
                                        Direction::AntiDiagonal};

constexpr BoardLine lineThrough(Square square, Direction direction, int size) {
    const std::array indices{square.row, square.column, square.column - square.row + size - 1,
                             square.row + square.column};
    return {direction, indices[static_cast<int>(direction)]};
}

}  // namespace bitqueens
