#include "board_io/lines.h"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

namespace bitqueens::board_file {
namespace {

using namespace std::string_view_literals;

constexpr char32_t kDosEndOfFile = U'\x1A';

/// With the marks that turn the direction of the text after them.
bool isControl(char32_t character) {
    return character < U' ' || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

bool isBinary(char32_t character) {
    return character < U' ' && (character < U'\t' || character > U'\r');
}

/// A full-width dot looks like a dot, so to read it as "any other character" would mislead.
char32_t narrowed(char32_t character) {
    if (character >= U'！' && character <= U'～') return character - U'！' + U'!';
    return character == U'。' || character == U'｡' ? U'.' : character;
}

/// Adds the character in the one form that the later stages know.
void appendNormalized(std::u32string& text, char32_t character) {
    switch (character) {
        case U'\r':
        case U'\u2028':
        case U'\u2029': text += U'\n'; break;
        // A word processor makes this of three dots.
        case U'…': text += U"..."; break;
        // None of these takes room. Joining two files leaves a byte-order mark anywhere.
        case U'\u200B':
        case U'\u200E':
        case U'\u200F':
        case U'\uFE0F':
        case U'\uFEFF': break;
        case U'\v':
        case U'\f':
        case U'\u00A0':
        case U'\u2009':
        case U'\u202F':
        case U'\u3000': text += U' '; break;
        default: text += narrowed(character);
    }
}

/// UTF-16 or UTF-32, as a byte-order mark names it.
struct WideEncoding {
    std::size_t width = 2;
    bool bigEndian = false;
};

std::optional<WideEncoding> wideEncodingOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return WideEncoding{4, false};
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return WideEncoding{4, true};
    if (bytes.starts_with("\xFF\xFE")) return WideEncoding{2, false};
    if (bytes.starts_with("\xFE\xFF")) return WideEncoding{2, true};
    return std::nullopt;
}

/// Throws utf8::exception unless the units are valid.
std::string utf8OfWide(std::string_view bytes, WideEncoding encoding) {
    const std::size_t units = bytes.size() / encoding.width;
    std::string native(bytes.substr(0, units * encoding.width));
    const bool swapped = encoding.bigEndian != (std::endian::native == std::endian::big);
    // Reversing the bytes and then the units leaves each unit swapped in its place.
    if (swapped) std::ranges::reverse(native);
    const auto unitsAs = [&](auto text) {
        text.resize(units);
        std::memcpy(text.data(), native.data(), native.size());
        if (swapped) std::ranges::reverse(text);
        return text;
    };
    // What is left over is such as the line end that a tool for bytes has appended.
    return (encoding.width == 2 ? utf8::utf16to8(unitsAs(std::u16string()))
                                : utf8::utf32to8(unitsAs(std::u32string()))) +
           std::string(bytes.substr(native.size()));
}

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

}  // namespace

std::variant<std::u32string, ReadError> decode(std::string_view bytes) {
    std::u32string text;
    try {
        const auto encoding = wideEncodingOf(bytes);
        text = encoding ? decodeUtf8(utf8OfWide(bytes, *encoding)) : decodeUtf8(bytes);
    } catch (const utf8::exception&) {
        return ReadError{.cause = NotText};
    }
    if (text.ends_with(kDosEndOfFile)) text.pop_back();
    if (std::ranges::any_of(text, isBinary)) return ReadError{.cause = NotText};
    return text;
}

std::u32string decodeUtf8(std::string_view bytes) {
    // The line end is there because the library throws if the bytes end within a character.
    const std::string valid = utf8::replace_invalid(std::string(bytes) + '\n', kUndecoded);
    std::u32string text;
    text.reserve(bytes.size());
    char32_t previous = 0;
    for (auto next = valid.begin(); next != valid.end() - 1;) {
        const char32_t character = utf8::unchecked::next(next);
        if (character != U'\n' || previous != U'\r') appendNormalized(text, character);
        previous = character;
    }
    return text;
}

std::string excerpt(View text, std::size_t longest) {
    std::u32string shown(text.substr(0, longest));
    std::ranges::replace_if(shown, isControl, U' ');
    if (text.size() > longest) shown += U'…';
    return utf8::utf32to8(shown);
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
        const View text = rest_.substr(0, rest_.find(U'\n'));
        line_ = {line_.number + 1, trimmed(text), cellsOf(text)};
        rest_.remove_prefix(std::min(text.size() + 1, rest_.size()));
    }
}

}  // namespace bitqueens::board_file
