// The reader's second stage: text to lines.
#pragma once

#include <bitqueens/board_file.h>

#include <optional>
#include <string_view>

#include "board_file/cells.h"

namespace bitqueens::board_file {

struct Line {
    /// From 1, blank lines included.
    int number = 0;
    /// Without the white space around it.
    std::u32string_view text;
    Cells cells;

    /// Such as `,,,`: a row of open squares in a sheet, and a blank line anywhere else.
    bool hasOnlyEmptyCells() const { return cells.filled == 0; }
    /// A lone number of one or two digits.
    std::optional<int> size() const;
};

/// An error that quotes the line.
ReadError errorAt(const Line& line, ReadError::Cause cause, std::vector<ReadOptions> readings = {});

/// A cursor over the lines that hold more than spaces. Copy it to look ahead.
class Lines {
public:
    explicit Lines(std::u32string_view text, int firstNumber = 1)
        : rest_(text), line_{firstNumber - 1} {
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

    std::u32string_view rest_;
    Line line_;
    int lastTaken_ = 0;
};

}  // namespace bitqueens::board_file
