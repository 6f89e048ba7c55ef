// Turns a board's symmetry into smaller boards, so that a search needs to know nothing of it.
#pragma once

#include <vector>

#include "count/open_squares.h"

namespace bitqueens::counting {

struct Piece {
    OpenSquares open;
    /// The solutions of the whole board that each solution of the piece stands for.
    Count weight = 1;
};

/// Boards whose weighted counts add up to this one's. With no symmetry, that is the board itself.
std::vector<Piece> piecesOf(const OpenSquares& open);

}  // namespace bitqueens::counting
