// Telling the words between boards from their rows.
#pragma once

#include <string>

#include "board_file/lines.h"

namespace bitqueens::board_file {

/// Words, which nobody would draw a row with.
bool isProse(const Line& line);

/// Whether the line is neither a number nor, as far as can be told, a row of some board.
bool atTitle(const Lines& lines, std::u32string_view blockedSymbols);

/// Empty for a line that only decorates.
std::string titleOn(const Line& line);

}  // namespace bitqueens::board_file
