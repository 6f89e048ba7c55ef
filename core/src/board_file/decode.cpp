#include "board_file/decode.h"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <optional>
#include <utility>

#include "board_file/code_page.h"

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

/// Gathers the characters in the one form that the later stages know.
class Text {
public:
    explicit Text(std::size_t room) { text_.reserve(room); }

    void add(char32_t character) {
        const bool afterReturn = std::exchange(previous_, character) == U'\r';
        switch (character) {
            case U'\n':
                if (!afterReturn) text_ += U'\n';
                break;
            case U'\r':
            case U'\u2028':
            case U'\u2029': text_ += U'\n'; break;
            // A word processor makes this of three dots.
            case U'…': text_ += U"..."; break;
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
            case U'\u3000': text_ += U' '; break;
            default: text_ += narrowed(character);
        }
    }

    void addUtf8(std::string_view valid) {
        for (auto next = valid.begin(); next != valid.end();) add(utf8::unchecked::next(next));
    }

    std::u32string take() && { return std::move(text_); }

private:
    std::u32string text_;
    char32_t previous_ = 0;
};

/// UTF-16 or UTF-32.
struct WideEncoding {
    std::size_t width = 2;
    bool bigEndian = false;
};

std::optional<WideEncoding> wideEncodingOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return WideEncoding{4, false};
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return WideEncoding{4, true};
    if (bytes.starts_with("\xFF\xFE")) return WideEncoding{2, false};
    if (bytes.starts_with("\xFE\xFF")) return WideEncoding{2, true};
    if (bytes.size() % 2 != 0 || bytes.find('\0') == std::string_view::npos) return std::nullopt;

    // With no mark, the right byte order is the one that shows digits and line ends.
    std::array<int, 2> signs{};
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        const char byte = bytes[at];
        const bool telling = byte == '\n' || byte == '\r' || (byte > '0' && byte <= '9');
        if (telling && bytes[at ^ 1] == '\0') ++signs[at % 2];
    }
    if (signs[0] == signs[1]) return std::nullopt;
    return WideEncoding{2, signs[1] > signs[0]};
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
           utf8::replace_invalid(bytes.substr(native.size()));
}

/// Common Chinese characters are two high bytes; an accented letter mostly stands alone.
bool hasHighPair(std::string_view bytes) {
    const auto bothHigh = [](unsigned char one, unsigned char next) {
        return (one & next) >= 0x80;
    };
    return std::ranges::adjacent_find(bytes, bothHigh) != bytes.end();
}

/// Line by line, since a title is often pasted in from a file of another encoding.
void addMixed(std::string_view bytes, Text& text) {
    const CodePageDecoder chinese(CodePage::Chinese);
    const CodePageDecoder western(CodePage::Western);
    while (!bytes.empty()) {
        const std::string_view line =
            bytes.substr(0, std::min(bytes.find_first_of("\r\n"), bytes.size() - 1) + 1);
        bytes.remove_prefix(line.size());
        if (utf8::is_valid(line)) {
            text.addUtf8(line);
        } else if (const auto decoded = (hasHighPair(line) ? chinese : western).toUtf8(line)) {
            text.addUtf8(*decoded);
        } else {
            for (const unsigned char byte : line) text.add(byte < 0x80 ? byte : kUndecoded);
        }
    }
}

}  // namespace

std::variant<std::u32string, ReadError> decode(std::string_view bytes) {
    Text gathered(bytes.size());
    if (const auto encoding = wideEncodingOf(bytes)) {
        try {
            gathered.addUtf8(utf8OfWide(bytes, *encoding));
        } catch (const utf8::exception&) {
            return ReadError{.cause = ReadError::Cause::NotText};
        }
    } else if (utf8::is_valid(bytes)) {
        gathered.addUtf8(bytes);
    } else {
        addMixed(bytes, gathered);
    }
    std::u32string text = std::move(gathered).take();
    if (text.ends_with(kDosEndOfFile)) text.pop_back();
    if (std::ranges::any_of(text, isBinary)) return ReadError{.cause = ReadError::Cause::NotText};
    return text;
}

std::u32string decodeSymbols(std::string_view symbols) {
    Text text(symbols.size());
    if (utf8::is_valid(symbols)) {
        text.addUtf8(symbols);
    } else {
        addMixed(symbols, text);
    }
    return std::move(text).take();
}

std::string excerpt(std::u32string_view text, std::size_t longest) {
    std::u32string shown(text.substr(0, longest));
    std::ranges::replace_if(shown, isControl, U' ');
    if (text.size() > longest) shown += U'…';
    return utf8::utf32to8(shown);
}

}  // namespace bitqueens::board_file
