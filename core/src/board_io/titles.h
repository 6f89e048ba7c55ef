// Telling the words between boards from their rows.
#pragma once

#include <string>

#include "board_io/lines.h"

namespace bitqueens::board_file {

/// Words, which nobody would draw a row with.
bool isProse(const Line& line);

/// Whether the line is neither a number nor, as far as can be told, a row of some board.
bool atTitle(const Lines& lines, std::u32string_view blockedSymbols);

/// Such as `-----`, or the end of a code block in Markdown.
bool isRule(const Line& line);

/// Closing words may follow the last board, but nothing that may be data.
std::optional<ReadError> leftOverIn(Lines lines);

/// Empty for a line that only decorates, or is not valid UTF-8.
std::string titleOn(const Line& line);

}  // namespace bitqueens::board_file
