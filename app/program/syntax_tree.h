// A few lines of C++ on integers, parsed and typed as g++ does on 64-bit Linux.
#pragma once

#include <bitqueens/bits.h>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace bitqueens {

/// A value of any type is held in a Mask, extended by its sign.
struct IntType {
    /// 8, 16, 32 or 64, and 1 for bool.
    int bits = 32;
    bool isSigned = true;

    constexpr Mask convert(Mask value) const {
        if (bits == 1) return value != 0 ? 1 : 0;
        const int spare = kMaxSize - bits;
        return isSigned ? static_cast<Mask>(static_cast<std::int64_t>(value << spare) >> spare)
                        : value & lowBits(bits);
    }
    constexpr bool isNegative(Mask value) const { return isSigned && hasBit(value, kMaxSize - 1); }
    /// What an operator works in.
    constexpr IntType promoted() const { return bits < 32 ? IntType{} : *this; }
    std::string decimal(Mask value) const {
        return isSigned ? std::to_string(static_cast<std::int64_t>(value)) : std::to_string(value);
    }
    /// As the command line and lesson files write it: `uint8`.
    std::string name() const { return (isSigned ? "int" : "uint") + std::to_string(bits); }
    /// As a program writes it: `unsigned`, `uint8_t`.
    std::string cppName() const;
    static std::optional<IntType> named(std::string_view name);

    bool operator==(const IntType&) const = default;
};

inline constexpr IntType kBool{1, false};
inline constexpr IntType kInt{32, true};
inline constexpr IntType kUnsignedLongLong{64, false};

/// Some bytes of a text.
struct TextRange {
    int start = 0;
    int end = 0;

    std::string in(std::string_view text) const {
        return std::string(text.substr(start, end - start));
    }
    /// The line on which it starts, from 0.
    int lineIn(std::string_view text) const {
        return static_cast<int>(std::ranges::count(text.substr(0, start), '\n'));
    }
    bool operator==(const TextRange&) const = default;
};

struct SyntaxError {
    enum class Cause {
        Empty,
        TooLong,
        TooDeep,
        TooManyNames,
        FullWidth,  ///< From a Chinese keyboard: （ for (
        LongDash,   ///< From a web page: – for -
        OddSpace,   ///< It looks like a space, and is none.
        UnknownCharacter,
        UnknownName,
        UnknownFunction,
        Unsupported,  ///< A word of C++ that is not read, such as `float`
        FunctionDefinition,
        NotInScope,  ///< `p` in the stop test
        Redeclared,
        BadIndex,  ///< `blocked` without `[k]`
        BadNumber,
        OctalNumber,  ///< 0110, which C reads as 72
        HugeNumber,
        Increment,  ///< ++ or -- where nothing may change
        MissingValue,
        MissingOperator,
        Missing,  ///< `wanted` has to come before this.
        UnclosedBracket,
        UnopenedBracket,
        MisplacedAssignment,
        MissingAssignment,
        NotAssignable,
        Unsequenced,  ///< x++ + x
        OutsideLoop,
    };

    Cause cause = Cause::Empty;
    TextRange place;
    /// What stands there, if it can be shown.
    std::string found;
    /// What to type.
    std::string wanted;

    bool operator==(const SyntaxError&) const = default;
};

enum class Op {
    Number,
    Name,
    // These have one operand.
    Invert,
    Negate,
    Plus,
    LogicalNot,
    Cast,
    Popcount,
    Ctz,
    Clz,
    Parity,
    // These have two.
    Multiply,
    Divide,
    Remainder,
    Add,
    Subtract,
    ShiftLeft,
    ShiftRight,
    And,
    Xor,
    Or,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    // These may skip an operand, or change one.
    LogicalAnd,
    LogicalOr,
    Conditional,
    Comma,
    Assign,
};

constexpr bool isShift(Op op) {
    return op == Op::ShiftLeft || op == Op::ShiftRight;
}

/// As C++ writes it. Empty for what has no sign of its own.
std::string_view symbolOf(Op op);

struct Node {
    Op op = Op::Number;
    /// Of its value, and that to which its operands are converted. A shift's count is not.
    IntType type;
    IntType operandType;
    /// Places in `nodes()`, or -1. Only `?:` has a condition.
    int left = -1;
    int right = -1;
    int condition = -1;
    Mask number = 0;
    /// A place in `variables()`.
    int variable = -1;
    /// The operator of `+=` and the like. `x++` is held as `x += 1` that gives the old value.
    std::optional<Op> compound;
    bool givesOldValue = false;
    /// With the brackets round it, if it has any.
    TextRange place;
    bool bracketed = false;

    bool isLeaf() const { return left < 0; }
    bool is(auto name) const { return op == Op::Name && variable == static_cast<int>(name); }
    /// The operator that it works out, whether or not it also assigns.
    Op arithmetic() const { return compound.value_or(op); }
};

struct Statement {
    enum class Kind { Block, Expression, If, Loop, DoLoop, Break, Continue, Return };

    Kind kind = Kind::Block;
    /// The expression or the condition, and a `for` loop's step: places in `nodes()`, or -1.
    int node = -1;
    int step = -1;
    /// A block's statements, a loop's body, or the one or two branches of an `if`.
    std::vector<Statement> inner;
    TextRange place;
};

struct Declaration {
    std::string name;
    IntType type;
    /// It may be read before it is set.
    bool isInput = false;
};

/// What a text may hold.
struct Grammar {
    /// Declared beforehand, of which only the first `inScope` may be used.
    std::vector<Declaration> variables;
    int inScope = 0;
    /// With it, the text is statements, and any other name is a variable of this type. Without it,
    /// the text is one expression that changes nothing.
    std::optional<IntType> typeOfNewNames;
    /// Or else one assignment to this variable, such as `pos -= p`.
    std::optional<int> assigns;
    int longest = 2000;
};

class SyntaxTree {
public:
    /// Of brackets, signs and statements.
    static constexpr int kDeepest = 20;
    static constexpr int kMostVariables = 24;

    /// Takes any bytes.
    static std::variant<SyntaxTree, SyntaxError> parse(std::string_view text,
                                                       const Grammar& grammar);

    const std::string& text() const { return text_; }
    /// Operands come before their operator, so the last one of an expression is the whole of it.
    const std::vector<Node>& nodes() const { return nodes_; }
    const Node& root() const { return nodes_.back(); }
    const Statement& body() const { return body_; }
    const std::vector<Declaration>& variables() const { return variables_; }

    bool reads(auto variable) const {
        return std::ranges::any_of(nodes_, [&](const Node& node) { return node.is(variable); });
    }
    /// Without its own brackets.
    TextRange placeOf(const Node& node) const;

private:
    friend class Parser;
    SyntaxTree() = default;

    std::string text_;
    std::vector<Node> nodes_;
    Statement body_;
    std::vector<Declaration> variables_;
};

}  // namespace bitqueens
