// The rows of one board.
#pragma once

#include "board_file/symbols.h"

namespace bitqueens::board_file {

/// Whether the line ends a board of that size, being the next size.
bool endsBoard(const Line& line, int size);

/// Takes `size` rows. In a sheet that is wider than the board, they start below the size, in
/// `sizeColumn`.
OneBoard readGrid(Lines& lines, int size, int sizeColumn, const Symbols& symbols);

/// Takes as many rows as they are wide.
OneBoard readSizelessGrid(Lines& lines, const Symbols& symbols);

}  // namespace bitqueens::board_file
