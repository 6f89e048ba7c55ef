// Counts the ways to place a queen in each row, under any rule of who attacks whom.
#pragma once

#include <bitqueens/board.h>

#include <optional>

#include "stop.h"

namespace bitqueens::check {

/// Whether a queen on `upper` rules out `lower`, a square in a later row.
using AttackRule = bool (*)(Square upper, Square lower);

/// Fills the top `rows` rows. Nothing if that takes more than some millions of calls.
std::optional<Count> countUnder(AttackRule attacks, const Board& board, int rows, StopFlag stop);

}  // namespace bitqueens::check
