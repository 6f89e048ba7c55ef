// Cuts a board into smaller boards, by its symmetry or by placing a queen.
#pragma once

#include <vector>

#include <optional>
#include "count/open_squares.h"

namespace bitqueens::counting {

struct Piece {
    OpenSquares open;
    /// The solutions of the whole board that each solution of the piece stands for.
    Count weight = 1;
};

/// Boards whose weighted counts add up to this one's. With no symmetry, that is the board itself.
std::vector<Piece> piecesOf(const OpenSquares& open);

/// Picks a row that has several squares, if there is one.
using RowChoice = std::optional<int> (*)(const OpenSquares& open);

std::optional<int> topUndecidedRow(const OpenSquares& open);
std::optional<int> tightestUndecidedRow(const OpenSquares& open);

/// The board with that queen and those that she forces, unless it plainly has no solution.
std::optional<OpenSquares> withQueen(OpenSquares open, Square queen);

/// About `wanted` pieces that have the same solutions between them. They come shuffled, so that
/// those finished at any moment are a fair sample.
std::vector<Piece> splitPieces(const std::vector<Piece>& pieces, std::size_t wanted,
                               RowChoice chooseRow);

}  // namespace bitqueens::counting
