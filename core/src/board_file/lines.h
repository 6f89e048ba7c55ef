// The reader's second stage: text to lines.
#pragma once

#include <string_view>

namespace bitqueens::board_file {

struct Line {
    /// From 1, blank lines included.
    int number = 0;
    /// Without the white space around it.
    std::u32string_view text;
};

/// A cursor over the lines that are not blank. Copy it to look ahead.
class Lines {
public:
    explicit Lines(std::u32string_view text) : rest_(text) { advance(); }

    bool atEnd() const { return line_.text.empty(); }
    /// Its text is empty at the end.
    const Line& peek() const { return line_; }
    Line take();

private:
    void advance();

    std::u32string_view rest_;
    Line line_;
};

}  // namespace bitqueens::board_file
