// A line as the cells of a row, whatever stands between them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bitqueens::board_file {

inline constexpr char32_t kEmptyCell = U' ';

struct Cells {
    enum class Style {
        Compact,    ///< `*.**`
        Spaced,     ///< `* . * *`
        Delimited,  ///< By tabs, commas or semicolons; a cell may be empty.
    };

    Style style = Style::Compact;
    /// The first character of each cell. Those of a very long line are cut short.
    std::u32string symbols;
    int count = 0;
    /// How many are not empty, and the first and last of those.
    int filled = 0;
    int first = 0;
    int last = 0;
    /// The first cell of more than one character.
    std::u32string_view longCell;
    /// The line without its indentation, and without the padding and quotes that a spreadsheet
    /// puts around a lone cell.
    std::u32string_view content;
    /// The column of that lone cell.
    int contentColumn = 0;

    bool delimited() const { return style == Style::Delimited; }
};

Cells cellsOf(std::u32string_view line);

std::u32string_view trimmed(std::u32string_view text, std::u32string_view padding = U" \t");

inline bool isOneOf(char32_t character, std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
}

inline bool consistsOf(std::u32string_view text, std::u32string_view set) {
    return text.find_first_not_of(set) == std::u32string_view::npos;
}

/// A whole number with or without a sign. One of ten digits or more comes out as a billion.
std::optional<int> integerOf(std::u32string_view text);

}  // namespace bitqueens::board_file
