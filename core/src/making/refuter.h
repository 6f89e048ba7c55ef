#pragma once

#include <bitqueens/board.h>

namespace bitqueens::making {

/// Whether a search of at most `calls` calls proves that no solution has a queen on `square`, were
/// it open. The limit is not a time, so that the answer is the same on every machine.
bool provesUnusable(const Board& board, Square square, Count calls);

}  // namespace bitqueens::making
