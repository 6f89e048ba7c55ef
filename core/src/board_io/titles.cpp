#include "board_io/forms.h"

#include <algorithm>

#include "board_io/lines.h"

namespace bitqueens::board_file {
namespace {

using View = std::u32string_view;

constexpr std::size_t kLongestTitle = 80;

bool isLetter(char32_t character) {
    if (character < 0x80) return (character | 0x20) >= U'a' && (character | 0x20) <= U'z';
    const bool symbol = character < 0xC0 || character == U'×' ||
                        (character >= 0x2000 && character < 0x3040) || character >= 0x1F000;
    return !symbol;
}

bool isDigit(char32_t character) {
    return character >= U'0' && character <= U'9';
}

/// Such as 8.5 or 1e20: a size gone wrong, which must not be passed over.
bool isNumeric(View text) {
    const auto asInADate = [](char32_t one, char32_t next) { return isDigit(one) && next == U'-'; };
    return consistsOf(text, U"0123456789 \t.,;+-^eE\"") && std::ranges::any_of(text, isDigit) &&
           std::ranges::adjacent_find(text, asInADate) == text.end();
}

bool isDrawing(View text, View blockedSymbols) {
    return std::ranges::all_of(text, [&](char32_t character) {
        return isOneOf(character, U"*.QxXoO#01 \t,;\"") || isOneOf(character, blockedSymbols);
    });
}

}  // namespace

bool isProse(const Line& line) {
    const View text = line.cells.content;
    if (isNumeric(text) && !line.cells.delimited()) return false;
    std::u32string different;
    for (const char32_t character : text) {
        const bool wordLike =
            isLetter(character) || isDigit(character) || isOneOf(character, U"=:");
        if (character == kUndecoded && !isOneOf(U'*', text) && text.size() > 1) return true;
        if (wordLike && character != U'Q' && !isOneOf(character, different)) different += character;
        if (different.size() == 3) return true;
    }
    return false;
}

bool atTitle(const Lines& lines, View blockedSymbols) {
    const Line& line = lines.peek();
    const View text = line.cells.content;
    if (lines.atEnd() || isNumeric(text)) return false;
    if (isProse(line)) return true;

    const Lines after = lines.atNextFilled();
    const Line& next = after.peek();
    if (isDrawing(text, blockedSymbols)) {
        return text.starts_with(U'#') && consistsOf(text, U"#") &&
               (isProse(next) || next.size() > 0);
    }
    const bool hasWords = std::ranges::any_of(text, isLetter) || std::ranges::any_of(text, isDigit);
    if (!hasWords && text.find_first_of(U"*.") != View::npos) return false;
    if (next.size() || isProse(next)) return true;
    // Unusual symbols make a row if the next line is as wide.
    return next.cells.count != line.cells.count || next.cells.style != line.cells.style;
}

bool isRule(const Line& line) {
    return line.text.size() >= 3 && consistsOf(line.text, U"`=-_~");
}

std::optional<ReadError> leftOverIn(Lines lines) {
    for (; !lines.atEnd(); lines.take()) {
        const Line& line = lines.peek();
        const bool words = isProse(line) && std::ranges::none_of(line.text, isDigit);
        if (!words && !isRule(line) && !line.hasOnlyEmptyCells())
            return errorAt(line, ReadError::Cause::LeftOver);
    }
    return std::nullopt;
}

std::string titleOn(const Line& line) {
    const View words = trimmed(line.cells.content, U" \t#/=-*~_,;`");
    // `sep=;` is Excel's way to name the delimiter.
    return words == U"sep" || isOneOf(kUndecoded, words) ? "" : excerpt(words, kLongestTitle);
}

}  // namespace bitqueens::board_file
