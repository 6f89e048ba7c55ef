#include "board_file/decode.h"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <iterator>

namespace bitqueens::board_file {
namespace {

constexpr std::size_t kLongestExcerpt = 24;
constexpr char kDosEndOfFile = '\x1A';

bool isControl(char32_t character) {
    return character < U' ' || (character >= 0x7F && character <= 0x9F);
}

bool isBinary(char byte) {
    const auto value = static_cast<unsigned char>(byte);
    return value < ' ' && (value < '\t' || value > '\r');
}

/// A full-width dot looks like a dot, so to read it as "any other character" would mislead.
char32_t narrowed(char32_t character) {
    if (character >= U'！' && character <= U'～') return character - U'！' + U'!';
    return character == U'。' ? U'.' : character;
}

}  // namespace

std::variant<std::u32string, ReadError> decode(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return ReadError{.cause = ReadError::Cause::NotUtf8};
    }
    if (bytes.ends_with(kDosEndOfFile)) bytes.remove_suffix(1);
    if (std::ranges::any_of(bytes, isBinary)) return ReadError{.cause = ReadError::Cause::NotText};

    std::u32string text;
    text.reserve(bytes.size());
    const auto validEnd = utf8::find_invalid(bytes.begin(), bytes.end());
    char32_t previous = 0;
    for (auto next = bytes.begin(); next != validEnd;) {
        const char32_t character = utf8::unchecked::next(next);
        if (character != U'\n' || previous != U'\r') {
            text.push_back(character == U'\r' ? U'\n' : narrowed(character));
        }
        previous = character;
    }
    if (validEnd != bytes.end()) {
        return ReadError{.cause = ReadError::Cause::NotUtf8,
                         .line = 1 + static_cast<int>(std::ranges::count(text, U'\n'))};
    }
    return text;
}

std::u32string decodeSymbols(std::string_view symbols) {
    std::u32string characters = utf8::utf8to32(utf8::replace_invalid(symbols));
    std::ranges::transform(characters, characters.begin(), narrowed);
    return characters;
}

std::string excerpt(std::u32string_view text) {
    std::u32string shown(text.substr(0, kLongestExcerpt));
    std::ranges::replace_if(shown, isControl, U' ');
    if (text.size() > kLongestExcerpt) shown += U'…';
    return utf8::utf32to8(shown);
}

}  // namespace bitqueens::board_file
