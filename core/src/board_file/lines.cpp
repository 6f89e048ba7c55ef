#include "board_file/lines.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "board_file/decode.h"

namespace bitqueens::board_file {
namespace {

using View = std::u32string_view;

constexpr std::size_t kMostSymbols = 256;

View unquoted(View text) {
    text = trimmed(text);
    const bool quoted = text.size() >= 2 && text.front() == U'"' && text.back() == U'"';
    return quoted ? trimmed(text.substr(1, text.size() - 2)) : text;
}

void add(Cells& cells, View cell) {
    if (cells.symbols.size() < kMostSymbols) cells.symbols += cell.empty() ? kEmptyCell : cell[0];
    if (!cell.empty()) {
        if (cells.filled++ == 0) cells.first = cells.count;
        cells.last = cells.count;
    }
    if (cell.size() > 1 && cells.longCell.empty()) cells.longCell = cell;
    ++cells.count;
}

/// Where the cell at the start of `text` ends. A delimiter between quotes does not end it.
std::size_t cellEnd(View text, View delimiters) {
    const std::size_t start = text.find_first_not_of(U' ');
    const bool quoted = start != View::npos && text[start] == U'"';
    const std::size_t closing = quoted ? text.find(U'"', start + 1) : View::npos;
    return text.find_first_of(delimiters, closing == View::npos ? 0 : closing);
}

Cells undelimited(View content) {
    Cells cells{.content = content};
    if (!isOneOf(U' ', content)) {
        for (std::size_t i = 0; i < content.size(); ++i) add(cells, content.substr(i, 1));
        return cells;
    }
    cells.style = Cells::Style::Spaced;
    for (View rest = content; !rest.empty();) {
        const View word = rest.substr(0, rest.find(U' '));
        add(cells, unquoted(word));
        rest = trimmed(rest.substr(word.size()));
    }
    return cells;
}

}  // namespace

Cells cellsOf(View line) {
    // Beside commas or semicolons, a tab is only white space.
    const View delimiters = cellEnd(line, U",;") != View::npos ? U",;" : U"\t";
    if (cellEnd(line, delimiters) == View::npos) {
        // Quotes around the whole line, unless each cell has its own.
        const View inner = unquoted(line);
        return undelimited(isOneOf(U'"', inner) ? trimmed(line) : inner);
    }
    Cells cells{.style = Cells::Style::Delimited};
    for (View rest = line;;) {
        const std::size_t end = cellEnd(rest, delimiters);
        const View cell = unquoted(rest.substr(0, end));
        if (!cell.empty()) cells.content = cell;
        add(cells, cell);
        if (end == View::npos) break;
        rest.remove_prefix(end + 1);
    }
    const int column = cells.first;
    if (cells.filled > 1) {
        cells.content = trimmed(line);
    } else if (cells.content.size() > 1) {
        cells = undelimited(cells.content);
    }
    cells.contentColumn = column;
    return cells;
}

View trimmed(View text, View padding) {
    const std::size_t first = text.find_first_not_of(padding);
    if (first == View::npos) return {};
    return text.substr(first, text.find_last_not_of(padding) - first + 1);
}

std::optional<int> integerOf(View text) {
    const bool negative = text.starts_with(U'-');
    if (negative || text.starts_with(U'+')) text.remove_prefix(1);
    if (text.empty() || !consistsOf(text, U"0123456789")) return std::nullopt;
    std::int64_t value = 0;
    for (const char32_t digit : text) {
        value = std::min<std::int64_t>(value * 10 + (digit - U'0'), 1'000'000'000);
    }
    return static_cast<int>(negative ? -value : value);
}

std::optional<int> Line::size() const {
    if (cells.content.size() > 2 || !consistsOf(cells.content, U"0123456789")) return std::nullopt;
    return integerOf(cells.content);
}

ReadError errorAt(const Line& line, ReadError::Cause cause, std::vector<ReadOptions> readings) {
    return {cause, line.number, 0, 0, excerpt(line.text), std::move(readings)};
}

Line Lines::take() {
    Line taken = std::exchange(line_, Line{.number = line_.number});
    lastTaken_ = taken.number;
    advance();
    return taken;
}

Lines Lines::atFilled() const {
    Lines lines = *this;
    while (!lines.atEnd() && lines.peek().hasOnlyEmptyCells()) lines.take();
    return lines;
}

Lines Lines::atNextFilled() const {
    Lines lines = *this;
    lines.take();
    return lines.atFilled();
}

void Lines::advance() {
    while (atEnd() && !rest_.empty()) {
        const std::u32string_view text = rest_.substr(0, rest_.find(U'\n'));
        line_ = {line_.number + 1, trimmed(text), cellsOf(text)};
        rest_.remove_prefix(std::min(text.size() + 1, rest_.size()));
    }
}

}  // namespace bitqueens::board_file
