#include "tokens.h"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <charconv>

namespace bitqueens {
namespace {

/// Longer symbols come first, so that `<<=` is not read as `<`, `<`, `=`.
constexpr std::array<std::string_view, 37> kSymbols = {
    "<<=", ">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=",
    "-=",  "*=",  "/=", "%=", "&=", "^=", "|=", "~",  "!",  "*",  "/",  "%",  "+",
    "-",   "<",   ">",  "&",  "^",  "|",  "=",  "(",  ")",  "[",  "]"};

bool isWordCharacter(char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

/// A character that C does not know, and if it looks like one that C does, which.
std::pair<SyntaxError::Cause, std::string> readingOf(char32_t code) {
    using enum SyntaxError::Cause;
    constexpr char32_t kFullWidthOffset = U'！' - U'!';
    if (code >= U'！' && code <= U'～')
        return {FullWidth, {static_cast<char>(code - kFullWidthOffset)}};
    if ((code >= U'\u2010' && code <= U'\u2015') || code == U'\u2212') return {LongDash, "-"};
    switch (code) {
        case U'【': return {FullWidth, "["};
        case U'】': return {FullWidth, "]"};
        case U'《': return {FullWidth, "<"};
        case U'》': return {FullWidth, ">"};
        case U'…': return {FullWidth, "^"};  // What Shift+6 gives on a Chinese keyboard.
        case U'\u00A0':
        case U'\u200B':
        case U'\u3000': return {OddSpace, " "};
        default: return {UnknownCharacter, {}};
    }
}

SyntaxError strangeCharacter(std::string_view text, int start) {
    const std::string valid = utf8::replace_invalid(std::string(text.substr(start, 4)));
    auto end = valid.begin();
    const char32_t code = utf8::unchecked::next(end);
    auto [cause, wanted] = readingOf(code);
    const std::string found = code < U' ' ? "\uFFFD" : std::string(valid.begin(), end);
    return {cause, {start, start + 1}, found, std::move(wanted)};
}

Mask numberIn(const Token& token) {
    using enum SyntaxError::Cause;
    std::string word(token.text);
    for (char& c : word) c = static_cast<char>(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
    const int base = word.starts_with("0x") ? 16 : word.starts_with("0b") ? 2 : 10;

    Mask number = 0;
    const char* end = word.data() + word.size();
    const auto [rest, error] = std::from_chars(&word[base == 10 ? 0 : 2], end, number, base);
    const auto refusal = [&](SyntaxError::Cause cause) {
        return SyntaxError{cause, token.place, std::string(token.text)};
    };
    constexpr std::array kSuffixes = {"", "u", "l", "ll", "ul", "lu", "ull", "llu"};
    if (error == std::errc::result_out_of_range) throw refusal(HugeNumber);
    if (error != std::errc{} || std::ranges::count(kSuffixes, std::string_view(rest, end)) == 0)
        throw refusal(BadNumber);
    // Up to 7, octal and decimal agree.
    if (base == 10 && word.front() == '0' && number > 7) throw refusal(OctalNumber);
    return number;
}

Token tokenAt(std::string_view text, int start) {
    const std::string_view rest = text.substr(start);
    const auto token = [&](Token::Kind kind, std::size_t length) {
        return Token{kind, rest.substr(0, length), {start, start + static_cast<int>(length)}};
    };
    if (isWordCharacter(rest.front())) {
        const auto length = std::ranges::find_if_not(rest, isWordCharacter) - rest.begin();
        if (rest.front() > '9') return token(Token::Kind::Name, length);
        Token number = token(Token::Kind::Number, length);
        number.number = numberIn(number);
        return number;
    }
    for (const std::string_view symbol : kSymbols) {
        if (!rest.starts_with(symbol)) continue;
        const Token found = token(Token::Kind::Symbol, symbol.size());
        if (symbol == "++" || symbol == "--")
            throw SyntaxError{SyntaxError::Cause::Increment, found.place, std::string(symbol)};
        return found;
    }
    throw strangeCharacter(text, start);
}

}  // namespace

std::vector<Token> tokensOf(std::string_view text) {
    constexpr int kLongest = Expression::kLongest;
    // A few bytes more than the limit, so that a character on the limit is whole.
    const std::string_view head = text.substr(0, kLongest + 4);
    std::vector<Token> tokens;
    int at = 0;
    while (at < std::min<int>(static_cast<int>(head.size()), kLongest)) {
        if (head[at] == ' ' || head[at] == '\t') {
            ++at;
        } else {
            at = tokens.emplace_back(tokenAt(head, at)).place.end;
        }
    }
    if (text.size() > kLongest)
        throw SyntaxError{SyntaxError::Cause::TooLong, {kLongest, kLongest + 1}};
    tokens.push_back({.place = {at, at}});
    return tokens;
}

}  // namespace bitqueens
