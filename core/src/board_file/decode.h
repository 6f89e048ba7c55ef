// The reader's first stage: bytes to text.
#pragma once

#include <bitqueens/board_file.h>

#include <string>
#include <string_view>
#include <variant>

namespace bitqueens::board_file {

/// Stands for bytes that are not valid UTF-8. A title may have them, but a row may not.
inline constexpr char32_t kUndecoded = U'\uFFFD';

/// One element a character, with every kind of line end as '\n'.
std::variant<std::u32string, ReadError> decode(std::string_view bytes);

/// The characters of an option, as `decode` would give them.
std::u32string decodeSymbols(std::string_view symbols);

/// The start of `text` in UTF-8, fit to stand in a message.
std::string excerpt(std::u32string_view text, std::size_t longest = 24);

}  // namespace bitqueens::board_file
