#include <algorithm>
#include <array>
#include <map>

#include "program/syntax_tree.h"
#include "program/tokens.h"

namespace bitqueens {
namespace {

struct Spelling {
    Op op;
    std::string_view symbol;
    /// The higher one runs first.
    int precedence;
};

constexpr int kUnary = 11;
constexpr int kFunction = 12;
constexpr auto kSpellings = [] {
    using enum Op;
    return std::to_array<Spelling>({
        {Popcount, "__builtin_popcount", kFunction},
        {Ctz, "__builtin_ctz", kFunction},
        {Clz, "__builtin_clz", kFunction},
        {Parity, "__builtin_parity", kFunction},
        {Invert, "~", kUnary},
        {Negate, "-", kUnary},
        {Plus, "+", kUnary},
        {LogicalNot, "!", kUnary},
        {Multiply, "*", 10},
        {Divide, "/", 10},
        {Remainder, "%", 10},
        {Add, "+", 9},
        {Subtract, "-", 9},
        {ShiftLeft, "<<", 8},
        {ShiftRight, ">>", 8},
        {Less, "<", 7},
        {LessOrEqual, "<=", 7},
        {Greater, ">", 7},
        {GreaterOrEqual, ">=", 7},
        {Equal, "==", 6},
        {NotEqual, "!=", 6},
        {And, "&", 5},
        {Xor, "^", 4},
        {Or, "|", 3},
        {LogicalAnd, "&&", 2},
        {LogicalOr, "||", 1},
    });
}();

const Spelling* spellingOf(std::string_view symbol, int leastPrecedence, int mostPrecedence) {
    const auto found = std::ranges::find_if(kSpellings, [&](const Spelling& spelling) {
        return spelling.symbol == symbol && spelling.precedence >= leastPrecedence &&
               spelling.precedence <= mostPrecedence;
    });
    return found == kSpellings.end() ? nullptr : &*found;
}

const Spelling* binarySpelt(std::string_view symbol) {
    return spellingOf(symbol, 1, kUnary - 1);
}

bool isAssignment(std::string_view symbol) {
    return symbol.ends_with('=') && binarySpelt(symbol) == nullptr;
}

bool isAmong(std::string_view word, std::string_view words) {
    return words.find(' ' + std::string(word) + ' ') != words.npos;
}

std::optional<IntType> typeNamed(std::string_view word) {
    if (word.starts_with("std::")) word.remove_prefix(word.find_last_of(':') + 1);
    if (word == "size_t") return kUnsignedLongLong;
    if (word == "bool") return kBool;
    return word.ends_with("_t") ? IntType::named(word.substr(0, word.size() - 2)) : std::nullopt;
}

bool startsType(const Token& token) {
    return isAmong(token.text, " signed unsigned char short int long const auto ") ||
           typeNamed(token.text);
}

/// The usual arithmetic conversions.
IntType commonType(IntType a, IntType b) {
    a = a.promoted();
    b = b.promoted();
    if (a.bits != b.bits) return a.bits > b.bits ? a : b;
    return {a.bits, a.isSigned && b.isSigned};
}

IntType operandTypeOf(Op op, IntType left, IntType right) {
    return isShift(op) ? left.promoted() : commonType(left, right);
}

}  // namespace

/// Recursive descent, and precedence climbing for the binary operators. A function that reads an
/// expression returns the place of its node.
class Parser {
public:
    using Cause = SyntaxError::Cause;
    using Kind = Statement::Kind;

    Parser(std::string_view text, const Grammar& grammar)
        : tokens_(tokensOf(text, grammar)), grammar_(grammar) {
        tree_.text_ = text;
        tree_.variables_ = grammar.variables;
    }

    SyntaxTree whole() {
        if (atEnd()) fail(Cause::Empty, next());
        if (grammar_.typeOfNewNames) {
            while (!atEnd()) tree_.body_.inner.push_back(statement());
            return std::move(tree_);
        }
        if (grammar_.assigns && (next().text != grammar_.variables.at(*grammar_.assigns).name ||
                                 !isAssignment(tokens_[1].text)))
            fail(Cause::MissingAssignment, next());
        mayAssign_ = grammar_.assigns.has_value();
        assignment();
        if (!atEnd()) failAfterValue();
        return std::move(tree_);
    }

private:
    /// The variables that a node reads and writes, a bit for each.
    struct Effects {
        Mask reads = 0;
        Mask writes = 0;
    };

    const Token& next() const { return tokens_[at_]; }
    bool atEnd() const { return next().kind == Token::Kind::End; }
    const Token& take() { return tokens_[atEnd() ? at_ : at_++]; }
    bool accept(std::string_view text) { return next().text == text && (take(), true); }
    int endOfLast() const { return tokens_[at_ - 1].place.end; }
    Node& node(int place) { return tree_.nodes_[place]; }

    [[noreturn]] static void fail(Cause cause, const Token& token, std::string_view wanted = {}) {
        throw SyntaxError{cause, token.place, std::string(token.text), std::string(wanted)};
    }
    [[noreturn]] void failAfterValue() const {
        if (next().text == ")") fail(Cause::UnopenedBracket, next());
        fail(isAssignment(next().text) ? Cause::MisplacedAssignment : Cause::MissingOperator,
             next());
    }
    void expect(std::string_view text) {
        if (!accept(text)) fail(Cause::Missing, next(), text);
    }
    void close(const Token& opening) {
        if (atEnd() || next().text == ";" || next().text == "{")
            fail(Cause::UnclosedBracket, opening);
        if (!accept(")")) failAfterValue();
    }
    auto nested(const Token& opening, const auto& read) {
        if (++depth_ > SyntaxTree::kDeepest) fail(Cause::TooDeep, opening);
        auto made = read();
        --depth_;
        return made;
    }
    /// What is assigned in a part that may not run is not known to be set after it.
    auto perhaps(const auto& read) {
        const Mask before = assigned_;
        auto made = read();
        assigned_ = before;
        return made;
    }

    // Statements.

    Statement statement() {
        const Token& first = next();
        Statement made = nested(first, [&] {
            return first.text == "{" || first.text == "for" ? scoped() : plainStatement();
        });
        made.place = {first.place.start, endOfLast()};
        return made;
    }

    Statement scoped() {
        scopes_.emplace_back();
        const Token& first = take();
        Statement block;
        if (first.text == "for") block = forLoop(first);
        while (first.text == "{" && !accept("}")) {
            if (atEnd()) fail(Cause::UnclosedBracket, first);
            block.inner.push_back(statement());
        }
        scopes_.pop_back();
        return block;
    }

    Statement plainStatement() {
        const Token& first = next();
        if (first.text == "}") fail(Cause::UnopenedBracket, first);
        if (accept("if")) return branches();
        if (accept("while"))
            return {.kind = Kind::Loop, .node = condition(), .inner = {loopBody()}};
        Statement made;
        if (accept("do")) {
            made = {.kind = Kind::DoLoop, .inner = {loopBody(true)}};
            expect("while");
            made.node = condition();
        } else if (accept("break") || accept("continue")) {
            if (loops_ == 0) fail(Cause::OutsideLoop, first);
            made.kind = first.text == "break" ? Kind::Break : Kind::Continue;
            ++jumps_;
        } else if (accept("return")) {
            made = {.kind = Kind::Return, .node = next().text == ";" ? -1 : expression()};
        } else {
            made = simpleStatement();
        }
        endStatement();
        return made;
    }

    void endStatement() {
        if (atEnd() || accept(";")) return;
        const bool onNewLine =
            TextRange{endOfLast(), next().place.start}.in(tree_.text_).find('\n') !=
            std::string::npos;
        if (onNewLine || next().text == "}" || next().text == "else")
            fail(Cause::Missing, next(), ";");
        failAfterValue();
    }

    Statement simpleStatement() {
        if (next().text == ";") return {};
        refuseFunctionDefinition();
        if (startsType(next()) && tokens_[at_ + 1].text != "(") return declarations();
        return {.kind = Kind::Expression, .node = expression()};
    }

    /// Such as `int f(int x)` or `static void f()`: several words, and then parameters.
    void refuseFunctionDefinition() const {
        auto end = at_;
        while (tokens_[end].kind == Token::Kind::Name) ++end;
        if (end < at_ + 2 || tokens_[end].text != "(" || startsType(tokens_[end - 1])) return;
        if (startsType(tokens_[end + 1]) || isAmong(tokens_[end + 1].text, " ) void "))
            fail(Cause::FunctionDefinition, tokens_[end - 1]);
    }

    int condition() {
        const Token& opening = next();
        expect("(");
        const int made = expression();
        close(opening);
        return made;
    }

    /// A lone declaration as a branch or a body is not seen after it.
    Statement substatement() {
        scopes_.emplace_back();
        if (atEnd()) fail(Cause::MissingValue, next());
        Statement made = statement();
        scopes_.pop_back();
        return made;
    }

    Statement branches() {
        Statement made{.kind = Kind::If, .node = condition()};
        const Mask before = assigned_;
        made.inner.push_back(substatement());
        const Mask inFirst = std::exchange(assigned_, before);
        if (accept("else")) made.inner.push_back(substatement());
        assigned_ &= inFirst;
        return made;
    }

    Statement loopBody(bool runsOnce = false) {
        const Mask before = assigned_;
        const int jumpsBefore = jumps_;
        ++loops_;
        Statement body = substatement();
        --loops_;
        if (!runsOnce || jumps_ > jumpsBefore) assigned_ = before;
        return body;
    }

    Statement forLoop(const Token& word) {
        const Token& opening = next();
        expect("(");
        const Statement start = simpleStatement();
        expect(";");
        Statement loop{.kind = Kind::Loop, .node = next().text == ";" ? -1 : expression()};
        expect(";");
        if (next().text != ")") loop.step = perhaps([this] { return expression(); });
        close(opening);
        loop.place = {word.place.start, endOfLast()};
        loop.inner.push_back(loopBody());
        return {.inner = {start, loop}};
    }

    /// Nothing for `auto`.
    std::optional<IntType> typeName() {
        std::optional<IntType> type = kInt;
        while (startsType(next())) {
            const std::string_view word = take().text;
            if (word == "auto" || typeNamed(word)) type = typeNamed(word);
            if (!type) continue;
            if (word == "unsigned") type->isSigned = false;
            type->bits = word == "char"    ? 8
                         : word == "short" ? 16
                         : word == "long"  ? 64
                                           : type->bits;
        }
        return type;
    }

    Statement declarations() {
        const std::optional<IntType> type = typeName();
        Statement block;
        do {
            const Token& name = take();
            if (name.kind != Token::Kind::Name) fail(Cause::MissingValue, name);
            if (next().text == "(" || next().text == "[") fail(Cause::Unsupported, next());
            if (scopes_.back().contains(name.text)) fail(Cause::Redeclared, name);
            const int variable = scopes_.back()[name.text] = declare(name, type.value_or(kInt));
            if (type && next().text != "=") continue;
            expect("=");
            const int value = assignment();
            if (!type) tree_.variables_[variable].type = node(value).type;
            block.inner.push_back(
                {.kind = Kind::Expression, .node = assign(leaf(variable, name.place), value)});
        } while (accept(","));
        return block;
    }

    int declare(const Token& name, IntType type) {
        if (startsType(name) || name.text.starts_with("std::") ||
            isAmong(name.text,
                    " if else while do for break continue return true false void float double "
                    "switch case goto sizeof struct class static typedef using and or not xor "))
            fail(Cause::Unsupported, name);
        if (std::ssize(tree_.variables_) == SyntaxTree::kMostVariables)
            fail(Cause::TooManyNames, name);
        tree_.variables_.push_back({std::string(name.text), type});
        return static_cast<int>(tree_.variables_.size()) - 1;
    }

    // Expressions.

    int add(Node made) {
        Effects effects{made.op == Op::Name ? bitAt(made.variable) : 0};
        for (const int operand : {made.condition, made.left, made.right}) {
            if (operand < 0) continue;
            effects = {effects.reads | effects_[operand].reads,
                       effects.writes | effects_[operand].writes};
            made.place = {std::min(made.place.start, node(operand).place.start),
                          std::max(made.place.end, node(operand).place.end)};
        }
        if (made.op == Op::Assign) effects.writes |= bitAt(node(made.left).variable);
        effects_.push_back(effects);
        tree_.nodes_.push_back(made);
        return static_cast<int>(tree_.nodes_.size()) - 1;
    }

    int leaf(int variable, TextRange place) {
        return add({.op = Op::Name,
                    .type = tree_.variables_[variable].type,
                    .variable = variable,
                    .place = place});
    }

    int expression() {
        int left = assignment();
        while (accept(",")) {
            const int right = assignment();
            left = add({.op = Op::Comma,
                        .type = node(right).type,
                        .left = left,
                        .right = right,
                        .place = node(left).place});
        }
        return left;
    }

    int assignment() {
        const bool allowed = grammar_.typeOfNewNames || std::exchange(mayAssign_, false);
        const int left = binary(0);
        if (next().text == "?") return nested(take(), [&] { return conditional(left); });
        if (!allowed || !isAssignment(next().text)) return left;
        const Token& symbol = take();
        if (node(left).op != Op::Name) fail(Cause::NotAssignable, symbol);
        const Spelling* op = binarySpelt(symbol.text.substr(0, symbol.text.size() - 1));
        const int value = nested(symbol, [this] { return assignment(); });
        return assign(left, value, op != nullptr ? std::optional(op->op) : std::nullopt);
    }

    int assign(int target, int value, std::optional<Op> op = {}) {
        const IntType type = node(target).type;
        assigned_ |= bitAt(node(target).variable);
        return add(
            {.op = Op::Assign,
             .type = type,
             .operandType = op ? operandTypeOf(*op, type, node(value).type) : node(value).type,
             .left = target,
             .right = value,
             .compound = op,
             .place = node(target).place});
    }

    int conditional(int test) {
        const int ifTrue = perhaps([this] { return expression(); });
        expect(":");
        const int ifFalse = perhaps([this] { return assignment(); });
        const IntType a = node(ifTrue).type;
        const IntType b = node(ifFalse).type;
        const IntType type = a == b ? a : commonType(a, b);
        return add({.op = Op::Conditional,
                    .type = type,
                    .operandType = type,
                    .left = ifTrue,
                    .right = ifFalse,
                    .condition = test,
                    .place = node(test).place});
    }

    /// Takes in operators for as long as they bind more tightly than `precedence`.
    int binary(int precedence) {
        int left = operand();
        for (const Spelling* op = binarySpelt(next().text);
             op != nullptr && op->precedence > precedence; op = binarySpelt(next().text)) {
            const Token& symbol = take();
            const auto readRight = [this, tighter = op->precedence] { return binary(tighter); };
            const bool skips = op->op >= Op::LogicalAnd;
            const int right = skips ? perhaps(readRight) : readRight();
            const auto [a, b] = std::pair(effects_[left], effects_[right]);
            const Mask clash = (a.writes & b.reads) | (b.writes & a.reads);
            if (clash != 0 && !skips && !isShift(op->op))
                fail(Cause::Unsequenced, symbol, tree_.variables_[bitIndex(clash)].name);
            const IntType type = operandTypeOf(op->op, node(left).type, node(right).type);
            left = add({.op = op->op,
                        .type = op->op >= Op::Less ? kBool : type,
                        .operandType = type,
                        .left = left,
                        .right = right,
                        .place = symbol.place});
        }
        return left;
    }

    int operand() {
        const Token& token = next();
        if (accept("++") || accept("--"))
            return increment(token, nested(token, [this] { return operand(); }));
        if (const Spelling* op = spellingOf(token.text, kUnary, kUnary)) {
            const int left = nested(take(), [this] { return operand(); });
            const IntType type = node(left).type.promoted();
            return add({.op = op->op,
                        .type = op->op == Op::LogicalNot ? kBool : type,
                        .operandType = type,
                        .left = left,
                        .place = token.place});
        }
        if (const std::optional<IntType> type = castInBrackets())
            return cast(*type, token, nested(token, [this] { return operand(); }));
        int made = primary();
        while (next().text == "++" || next().text == "--") {
            made = increment(take(), made);
            node(made).givesOldValue = true;
        }
        return made;
    }

    int increment(const Token& symbol, int target) {
        if (node(target).op != Op::Name || node(target).type == kBool)
            fail(Cause::NotAssignable, symbol);
        return assign(target, add({.number = 1, .place = symbol.place}),
                      symbol.text == "++" ? Op::Add : Op::Subtract);
    }

    std::optional<IntType> castInBrackets() {
        const std::size_t start = at_;
        if (accept("(") && startsType(next())) {
            const std::optional<IntType> type = typeName();
            if (type && accept(")")) return type;
        }
        at_ = start;
        return std::nullopt;
    }

    int cast(IntType type, const Token& first, int left) {
        return add({.op = Op::Cast,
                    .type = type,
                    .operandType = type,
                    .left = left,
                    .place = {first.place.start, endOfLast()}});
    }

    int inBrackets() {
        const Token& opening = next();
        expect("(");
        const int inner = nested(opening, [this] { return expression(); });
        close(opening);
        return inner;
    }

    int primary() {
        const Token& token = next();
        if (token.text == "(") {
            const int inner = inBrackets();
            node(inner).place = {token.place.start, endOfLast()};
            node(inner).bracketed = true;
            return inner;
        }
        if (startsType(token) || accept("static_cast")) {
            const bool angled = token.text == "static_cast";
            if (angled) expect("<");
            if (!startsType(next())) fail(Cause::Unsupported, next());
            const std::optional<IntType> type = typeName();
            if (!type) fail(Cause::Unsupported, token);
            if (angled) expect(">");
            return cast(*type, token, inBrackets());
        }
        take();
        if (token.kind == Token::Kind::Number)
            return add({.type = token.type, .number = token.number, .place = token.place});
        if (token.kind != Token::Kind::Name) fail(Cause::MissingValue, token);
        if (token.text == "true" || token.text == "false")
            return add(
                {.type = kBool, .number = token.text == "true" ? 1U : 0U, .place = token.place});
        const bool isKnown =
            std::ranges::count(tree_.variables_, token.text, &Declaration::name) > 0;
        return next().text == "(" && !isKnown ? call(token) : name(token);
    }

    int call(const Token& function) {
        const std::string_view stem =
            function.text.substr(0, function.text.find_last_not_of('l') + 1);
        const Spelling* op = function.text.size() <= stem.size() + 2
                                 ? spellingOf(stem, kFunction, kFunction)
                                 : nullptr;
        if (op == nullptr) {
            const std::string builtin =
                "__builtin_" + std::string(stem.substr(stem.find_last_of(':') + 1));
            fail(Cause::UnknownFunction, function,
                 spellingOf(builtin, kFunction, kFunction) != nullptr ? builtin : "");
        }
        const int left = inBrackets();
        return add({.op = op->op,
                    .type = kInt,
                    .operandType = {stem == function.text ? 32 : 64, false},
                    .left = left,
                    .place = {function.place.start, endOfLast()}});
    }

    int name(const Token& token) {
        if (!grammar_.typeOfNewNames) return givenName(token);
        auto scope = std::ranges::find_if(scopes_.rbegin(), scopes_.rend(), [&](const auto& names) {
            return names.contains(token.text);
        });
        if (scope == scopes_.rend()) {
            const int made = declare(token, *grammar_.typeOfNewNames);
            (*--scope)[token.text] = made;
        }
        const int variable = scope->at(token.text);
        if (next().text == "[") fail(Cause::Unsupported, next());
        if (next().text != "=" && !hasBit(assigned_, variable))
            tree_.variables_[variable].isInput = true;
        return leaf(variable, token.place);
    }

    /// One of those may be an element, such as `blocked[k]`.
    int givenName(const Token& token) {
        const std::vector<Declaration>& given = tree_.variables_;
        const auto found = std::ranges::find(given, token.text, [](const Declaration& one) {
            return std::string_view(one.name).substr(0, one.name.find('['));
        });
        if (found == given.end()) fail(Cause::UnknownName, token);
        for (const char part : found->name.substr(token.text.size())) {
            if (!accept({&part, 1})) fail(Cause::BadIndex, token, found->name);
        }
        if (found - given.begin() >= grammar_.inScope) fail(Cause::NotInScope, token);
        return leaf(static_cast<int>(found - given.begin()), {token.place.start, endOfLast()});
    }

    std::vector<Token> tokens_;
    const Grammar& grammar_;
    std::size_t at_ = 0;
    int depth_ = 0;
    int loops_ = 0;
    int jumps_ = 0;
    bool mayAssign_ = false;
    /// The variables that are set on every way to here.
    Mask assigned_ = 0;
    std::vector<std::map<std::string_view, int>> scopes_{1};
    std::vector<Effects> effects_;
    SyntaxTree tree_;
};

std::variant<SyntaxTree, SyntaxError> SyntaxTree::parse(std::string_view text,
                                                        const Grammar& grammar) {
    try {
        return Parser(text, grammar).whole();
    } catch (const SyntaxError& error) {
        return error;
    }
}

TextRange SyntaxTree::placeOf(const Node& node) const {
    const int brackets = node.bracketed ? 1 : 0;
    return {node.place.start + brackets, node.place.end - brackets};
}

std::string_view symbolOf(Op op) {
    const auto found = std::ranges::find(kSpellings, op, &Spelling::op);
    return found == kSpellings.end() ? "" : found->symbol;
}

std::string IntType::cppName() const {
    if (bits < 32) return bits == 1 ? "bool" : name() + "_t";
    if (bits == 32) return isSigned ? "int" : "unsigned";
    return isSigned ? "long long" : "unsigned long long";
}

std::optional<IntType> IntType::named(std::string_view name) {
    for (const int bits : {8, 16, 32, 64}) {
        for (const IntType type : {IntType{bits, true}, IntType{bits, false}}) {
            if (type.name() == name) return type;
        }
    }
    return std::nullopt;
}

}  // namespace bitqueens
