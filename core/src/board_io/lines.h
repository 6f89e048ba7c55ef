#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "board_io/board_file.h"

namespace bitqueens::board_file {

using enum ReadError::Cause;
using View = std::u32string_view;

// The reader's first stage: bytes to text.

/// Stands for bytes that are not valid UTF-8. A title may have them, but a row may not.
inline constexpr char32_t kUndecoded = U'\uFFFD';

/// One element a character, with every kind of line end as '\n'.
std::variant<std::u32string, ReadError> decode(std::string_view bytes);

/// The same for what is known to be UTF-8, such as an option.
std::u32string decodeUtf8(std::string_view bytes);

/// The start of `text` in UTF-8, fit to stand in a message.
std::string excerpt(View text, std::size_t longest = 24);

// The reader's second stage: text to lines, and a line to its cells.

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
    View longCell;
    /// The line without its indentation, and without the padding and quotes that a spreadsheet
    /// puts around a lone cell.
    View content;
    /// The column of that lone cell.
    int contentColumn = 0;

    bool delimited() const { return style == Style::Delimited; }
};

View trimmed(View text, View padding = U" \t");

inline bool isOneOf(char32_t character, View set) {
    return set.find(character) != View::npos;
}

inline bool consistsOf(View text, View set) {
    return text.find_first_not_of(set) == View::npos;
}

/// A whole number with or without a sign. One of ten digits or more comes out as a billion.
std::optional<int> integerOf(View text);

struct Line {
    /// From 1, blank lines included.
    int number = 0;
    /// Without the white space around it.
    View text;
    Cells cells;

    /// Such as `,,,`: a row of open squares in a sheet, and a blank line anywhere else.
    bool hasOnlyEmptyCells() const { return cells.filled == 0; }
    /// A lone number of one or two digits.
    std::optional<int> size() const;
};

/// An error that quotes the line.
ReadError errorAt(const Line& line, ReadError::Cause cause, std::vector<ReadOptions> readings = {});

inline ReadError errorAt(int line, ReadError::Cause cause, std::string text) {
    return {.cause = cause, .line = line, .text = std::move(text)};
}

/// A cursor over the lines that hold more than spaces. Copy it to look ahead.
class Lines {
public:
    explicit Lines(View text, int firstNumber = 1) : rest_(text), line_{firstNumber - 1} {
        advance();
    }

    bool atEnd() const { return line_.cells.count == 0; }
    /// It has no cells at the end.
    const Line& peek() const { return line_; }
    Line take();
    int lastTaken() const { return lastTaken_; }

    /// The cursor at the first line from here that has a filled cell.
    Lines atFilled() const;
    /// The same, from the line after this one.
    Lines atNextFilled() const;

private:
    void advance();

    View rest_;
    Line line_;
    int lastTaken_ = 0;
};

}  // namespace bitqueens::board_file
