// Queens as chess has them, square by square.
#pragma once

#include <bitqueens/board.h>

#include <utility>
#include <vector>

namespace bitqueens {

using Clash = std::pair<Square, Square>;

/// Whether two different squares share a row, a column or a diagonal.
bool attacks(Square a, Square b);

/// For each queen that an earlier one in the list attacks, one such pair: with the latest of them.
std::vector<Clash> clashesAmong(const std::vector<Square>& queens);

/// The board with the open squares that its pins attack blocked. It has the same solutions.
Board withAttacksBlocked(Board board);

}  // namespace bitqueens
