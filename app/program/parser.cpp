#include <utf8cpp/utf8.h>

#include <algorithm>
#include <charconv>

#include "program/expression.h"

namespace bitqueens {

struct Token {
    enum class Kind { Number, Name, Symbol, End };

    Kind kind = Kind::End;
    std::string_view text;
    TextRange place;
    Mask number = 0;
};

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

/// The last token is always `End`. Throws SyntaxError.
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

struct Spelling {
    Expression::Op op;
    std::string_view symbol;
    /// C's precedence: the higher one runs first.
    int precedence;
};

constexpr int kUnaryPrecedence = 11;

constexpr auto kSpellings = [] {
    using enum Expression::Op;
    return std::to_array<Spelling>({
        {Invert, "~", 11},      {Negate, "-", 11},     {Plus, "+", 11},
        {LogicalNot, "!", 11},  {Multiply, "*", 10},   {Divide, "/", 10},
        {Remainder, "%", 10},   {Add, "+", 9},         {Subtract, "-", 9},
        {ShiftLeft, "<<", 8},   {ShiftRight, ">>", 8}, {Less, "<", 7},
        {LessOrEqual, "<=", 7}, {Greater, ">", 7},     {GreaterOrEqual, ">=", 7},
        {Equal, "==", 6},       {NotEqual, "!=", 6},   {And, "&", 5},
        {Xor, "^", 4},          {Or, "|", 3},          {LogicalAnd, "&&", 2},
        {LogicalOr, "||", 1},
    });
}();

const Spelling* operatorSpelt(std::string_view symbol, bool unary) {
    const auto* found = std::ranges::find_if(kSpellings, [&](const Spelling& spelling) {
        return spelling.symbol == symbol && (spelling.precedence == kUnaryPrecedence) == unary;
    });
    return found == kSpellings.end() ? nullptr : found;
}

bool isAssignment(std::string_view symbol) {
    return symbol.ends_with('=') && operatorSpelt(symbol, false) == nullptr;
}

}  // namespace

/// Precedence climbing. Each function reads one part and returns the place of its node.
class Expression::Parser {
public:
    using Cause = SyntaxError::Cause;

    Parser(std::string_view text, Scope scope) : tokens_(tokensOf(text)), scope_(scope) {
        result_.text_ = text;
    }

    Expression whole() {
        if (next().kind == Token::Kind::End) fail(Cause::Empty, next());
        scope_.assignsPos ? assignment() : binary(0);
        if (next().text == ")") fail(Cause::UnopenedBracket, next());
        if (next().kind != Token::Kind::End) failAfterValue();
        return std::move(result_);
    }

private:
    const Token& next() const { return tokens_[at_]; }
    const Token& take() { return tokens_[next().kind == Token::Kind::End ? at_ : at_++]; }
    Node& node(int place) { return result_.nodes_[place]; }

    int add(const Node& made) {
        result_.nodes_.push_back(made);
        return static_cast<int>(result_.nodes_.size()) - 1;
    }

    int join(Op op, int left, int right) {
        const TextRange place{node(left).place.start, node(right).place.end};
        return add({.op = op, .left = left, .right = right, .place = place});
    }

    [[noreturn]] static void fail(Cause cause, const Token& token) {
        throw SyntaxError{cause, token.place, std::string(token.text)};
    }

    [[noreturn]] void failAfterValue() const {
        fail(isAssignment(next().text) ? Cause::MisplacedAssignment : Cause::MissingOperator,
             next());
    }

    int assignment() {
        if (next().text != nameOf(Variable::Pos) || !isAssignment(tokens_[1].text))
            fail(Cause::MissingAssignment, next());
        const Token& target = take();
        const std::string_view symbol = take().text;
        if (symbol == "=") return binary(0);
        result_.compound_ = true;
        const int pos = name(target);
        return join(operatorSpelt(symbol.substr(0, symbol.size() - 1), false)->op, pos, binary(0));
    }

    /// Takes in operators for as long as they bind more tightly than `precedence`.
    int binary(int precedence) {
        int left = operand();
        for (const Spelling* op = operatorSpelt(next().text, false);
             op != nullptr && op->precedence > precedence; op = operatorSpelt(next().text, false)) {
            take();
            left = join(op->op, left, binary(op->precedence));
        }
        return left;
    }

    int operand() {
        const Token& token = take();
        if (token.kind == Token::Kind::Number)
            return add({.number = token.number, .place = token.place});
        if (token.kind == Token::Kind::Name) return name(token);

        const Spelling* op = operatorSpelt(token.text, true);
        if (op == nullptr && token.text != "(") fail(Cause::MissingValue, token);
        if (++depth_ > kDeepest) fail(Cause::TooDeep, token);
        const int made = op != nullptr ? unary(op->op, token) : bracketed(token);
        --depth_;
        return made;
    }

    int unary(Op op, const Token& symbol) {
        const int left = operand();
        return add({.op = op, .left = left, .place = {symbol.place.start, node(left).place.end}});
    }

    int bracketed(const Token& opening) {
        const int inner = binary(0);
        if (next().kind == Token::Kind::End) fail(Cause::UnclosedBracket, opening);
        if (next().text != ")") failAfterValue();
        node(inner).place = {opening.place.start, take().place.end};
        node(inner).bracketed = true;
        return inner;
    }

    int name(const Token& token) {
        std::string spelt(token.text);
        TextRange place = token.place;
        if (spelt == "blocked") {
            for (const std::string_view part : {"[", "k", "]"}) {
                if (next().text != part) fail(Cause::BadIndex, token);
                spelt += part;
                place.end = take().place.end;
            }
        }
        const auto* found = std::ranges::find(kVariableNames, spelt);
        if (found == kVariableNames.end()) fail(Cause::UnknownName, token);
        const auto variable = static_cast<Variable>(found - kVariableNames.begin());
        if (variable > scope_.last) fail(Cause::NotInScope, token);
        return add({.op = Op::Name, .variable = variable, .place = place});
    }

    std::vector<Token> tokens_;
    Scope scope_;
    std::size_t at_ = 0;
    int depth_ = 0;
    Expression result_;
};

std::variant<Expression, SyntaxError> Expression::parse(std::string_view text, Scope scope) {
    try {
        return Parser(text, scope).whole();
    } catch (const SyntaxError& error) {
        return error;
    }
}

std::string_view symbolOf(Expression::Op op) {
    const auto* found = std::ranges::find(kSpellings, op, &Spelling::op);
    return found == kSpellings.end() ? "" : found->symbol;
}

}  // namespace bitqueens
