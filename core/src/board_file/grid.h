// The rows of one board.
#pragma once

#include <bitqueens/board_file.h>

#include "board_file/lines.h"

namespace bitqueens::board_file {

using OneBoard = std::variant<ReadBoard, ReadError>;

/// Whether the line ends a board of that size, being the next size.
bool endsBoard(const Line& line, int size);

/// Takes `size` rows. In a sheet that is wider than the board, they start below the size, in
/// `sizeColumn`.
OneBoard readGrid(Lines& lines, int size, int sizeColumn, std::u32string_view blockedSymbols);

/// Takes as many rows as they are wide.
OneBoard readSizelessGrid(Lines& lines, std::u32string_view blockedSymbols);

}  // namespace bitqueens::board_file
