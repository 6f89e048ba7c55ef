#include "program/tokens.h"

#include <utf8cpp/utf8.h>
#include <algorithm>
#include <array>
#include <charconv>

#include "program/notation.h"

namespace bitqueens {
namespace {

/// Longer symbols come first, so that `<<=` is not read as `<`, `<`, `=`.
constexpr auto kSymbols = std::to_array<std::string_view>(
    {"<<=", ">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=",
     "-=",  "*=",  "/=", "%=", "&=", "^=", "|=", "~",  "!",  "*",  "/",  "%",  "+",
     "-",   "<",   ">",  "&",  "^",  "|",  "=",  "(",  ")",  "[",  "]",  "?",  ":"});
constexpr std::string_view kSymbolsOfStatements = ";,{}";

SyntaxError strangeCharacter(std::string_view text, int start) {
    const std::string valid = utf8::replace_invalid(std::string(text.substr(start, 4)));
    auto end = valid.begin();
    const char32_t code = utf8::unchecked::next(end);
    const std::string found = code < U' ' ? "\uFFFD" : std::string(valid.begin(), end);
    const char meant = lookalikeOf(code);
    using enum SyntaxError::Cause;
    // A straight quote would be of no more use here.
    if (meant == 0 || meant == '"' || meant == '\'')
        return {UnknownCharacter, {start, start + 1}, found};
    const auto cause = meant == ' '                    ? OddSpace
                       : meant == '-' && code != U'－' ? LongDash
                                                       : FullWidth;
    return {cause, {start, start + 1}, found, {meant}};
}

struct Digits {
    Mask value = 0;
    int base = 10;
    std::string suffix;
    std::errc error{};
};

Digits digitsIn(std::string_view text) {
    std::string word(text);
    std::erase(word, '\'');
    for (char& c : word) c = static_cast<char>(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
    Digits digits{.base = word.starts_with("0x") ? 16 : word.starts_with("0b") ? 2 : 10};
    const char* end = word.data() + word.size();
    const auto [rest, error] =
        std::from_chars(&word[digits.base == 10 ? 0 : 2], end, digits.value, digits.base);
    digits.suffix.assign(rest, end);
    digits.error = error;
    return digits;
}

/// It has the first type that holds it, of those that its base and its suffix allow.
Token asNumber(Token token) {
    using enum SyntaxError::Cause;
    const auto [value, base, suffix, error] = digitsIn(token.text);
    const auto refusal = [&](SyntaxError::Cause cause) {
        return SyntaxError{cause, token.place, std::string(token.text)};
    };
    constexpr std::array kSuffixes = {"", "u", "l", "ll", "ul", "lu", "ull", "llu"};
    if (error == std::errc::result_out_of_range) throw refusal(HugeNumber);
    if (error != std::errc{} || std::ranges::count(kSuffixes, suffix) == 0)
        throw refusal(BadNumber);
    // Up to 7, octal and decimal agree.
    if (base == 10 && token.text.front() == '0' && value > 7) throw refusal(OctalNumber);

    const bool u = suffix.find('u') != suffix.npos;
    const bool l = suffix.find('l') != suffix.npos;
    for (const IntType type : {kInt, IntType{32, false}, IntType{64, true}, kUnsignedLongLong}) {
        const bool allowed = (type.isSigned ? !u : u || base != 10) && (type.bits == 64 || !l);
        if (!allowed || value > lowBits(type.bits - (type.isSigned ? 1 : 0))) continue;
        token.number = value;
        token.type = type;
        return token;
    }
    SyntaxError needsSuffix = refusal(HugeNumber);
    needsSuffix.wanted = std::to_string(value) + "ULL";
    throw needsSuffix;
}

Token tokenAt(std::string_view text, int start, bool inStatements) {
    const std::string_view rest = text.substr(start);
    const auto token = [&](Token::Kind kind, std::size_t length) {
        return Token{kind, rest.substr(0, length), {start, start + static_cast<int>(length)}};
    };
    if (isWordCharacter(rest.front())) {
        const bool isNumber = rest.front() <= '9';
        constexpr std::string_view kStd = "std::";
        const std::string_view tail = rest.substr(rest.starts_with(kStd) ? kStd.size() : 0);
        const auto goesOn = [isNumber](char c) {
            return isWordCharacter(c) || (isNumber && c == '\'');
        };
        const std::size_t length =
            rest.size() - (tail.end() - std::ranges::find_if_not(tail, goesOn));
        return isNumber ? asNumber(token(Token::Kind::Number, length))
                        : token(Token::Kind::Name, length);
    }
    for (const std::string_view symbol : kSymbols) {
        if (!rest.starts_with(symbol)) continue;
        const Token found = token(Token::Kind::Symbol, symbol.size());
        if (!inStatements && (symbol == "++" || symbol == "--"))
            throw SyntaxError{SyntaxError::Cause::Increment, found.place, std::string(symbol)};
        return found;
    }
    if (inStatements && kSymbolsOfStatements.find(rest.front()) != rest.npos)
        return token(Token::Kind::Symbol, 1);
    throw strangeCharacter(text, start);
}

/// The length of the space or the comment that `rest` starts with.
std::size_t gapIn(std::string_view rest, bool inStatements) {
    if (rest.front() == ' ' || rest.front() == '\t') return 1;
    if (!inStatements) return 0;
    if (rest.starts_with("//")) return std::min(rest.find('\n'), rest.size());
    if (rest.starts_with("/*")) return std::min(rest.find("*/", 2), rest.size() - 2) + 2;
    return rest.front() == '\n' || rest.front() == '\r' ? 1 : 0;
}

}  // namespace

char lookalikeOf(char32_t code) {
    if (code >= U'！' && code <= U'～') return static_cast<char>(code - U'！' + '!');
    if ((code >= U'\u2010' && code <= U'\u2015') || code == U'\u2212') return '-';
    // Shift+6 gives … on a Chinese keyboard.
    constexpr std::u32string_view kOthers = U"【】《》…“”‘’\u00A0\u200B\u3000";
    constexpr std::string_view kMeant = R"([]<>^""''   )";
    const std::size_t place = kOthers.find(code);
    return place == kOthers.npos ? '\0' : kMeant[place];
}

std::vector<Token> tokensOf(std::string_view text, const Grammar& grammar) {
    const int longest = grammar.longest;
    const bool inStatements = grammar.typeOfNewNames.has_value();
    // A few bytes more than the limit, so that a character on the limit is whole.
    const std::string_view head = text.substr(0, longest + 4);
    std::vector<Token> tokens;
    int at = 0;
    while (at < std::min<int>(static_cast<int>(head.size()), longest)) {
        const int gap = static_cast<int>(gapIn(head.substr(at), inStatements));
        at = gap > 0 ? at + gap : tokens.emplace_back(tokenAt(head, at, inStatements)).place.end;
    }
    if (std::ssize(text) > longest)
        throw SyntaxError{
            SyntaxError::Cause::TooLong, {longest, longest + 1}, {}, std::to_string(longest)};
    tokens.push_back({.place = {at, at}});
    return tokens;
}

std::optional<Mask> readValue(std::string_view text, IntType type) {
    const bool negative = text.starts_with('-');
    const auto [size, base, suffix, error] = digitsIn(text.substr(negative ? 1 : 0));
    if (error != std::errc{} || !suffix.empty()) return std::nullopt;
    const Mask half = bitAt(type.bits - 1);
    Mask most = type.isSigned && base == 10 ? half - 1 : lowBits(type.bits);
    if (negative) most = type.isSigned ? half : 0;
    return size <= most ? std::optional(type.convert(negative ? negated(size) : size))
                        : std::nullopt;
}

}  // namespace bitqueens
