// Cuts a board into smaller boards by placing a queen.
#pragma once

#include <optional>
#include <vector>

#include "count/pieces.h"

namespace bitqueens::counting {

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
