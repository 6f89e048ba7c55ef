// Reads what a program or a compiler has printed, which may be any bytes at all.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bitqueens::check {

/// The last few, in order and without leading zeros. 0.25 is not whole, and neither is 0.00.
/// One that a unit of time follows is left out.
std::vector<std::string> lastWholeNumbers(std::string_view text);

/// Trimmed, and without the empty ones.
std::vector<std::string_view> linesOf(std::string_view text);

/// Valid UTF-8, with a space for any control character.
std::string printable(std::string_view text);

/// The same, cut short.
std::string printableLine(std::string_view text);

/// Printable, and numbered as by a compiler, whatever the encoding of the comments.
std::vector<std::string> sourceLines(std::string_view text);

}  // namespace bitqueens::check
