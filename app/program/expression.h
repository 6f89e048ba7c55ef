// C's expressions on 64 unsigned bits, as a student types them.
#pragma once

#include <bitqueens/bits.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace bitqueens {

/// In the order in which they come into scope.
enum class Variable { N, All, Row, Ld, Rd, K, Blocked, Pos, P };
inline constexpr std::array<std::string_view, 9> kVariableNames = {
    "n", "all", "row", "ld", "rd", "k", "blocked[k]", "pos", "p"};

/// A value for each Variable.
using Variables = std::array<Mask, kVariableNames.size()>;

constexpr std::string_view nameOf(Variable variable) {
    return kVariableNames[static_cast<int>(variable)];
}

/// Some bytes of a text.
struct TextRange {
    int start = 0;
    int end = 0;

    std::string in(std::string_view text) const {
        return std::string(text.substr(start, end - start));
    }
    bool operator==(const TextRange&) const = default;
};

/// Why a text is no expression. All that comes before `place` is ASCII, so its start counts
/// characters as well as bytes.
struct SyntaxError {
    enum class Cause {
        Empty,
        TooLong,
        TooDeep,
        FullWidth,  ///< From a Chinese keyboard: （ for (
        LongDash,   ///< From a web page: – for -
        OddSpace,   ///< It looks like a space, and is none.
        UnknownCharacter,
        UnknownName,
        NotInScope,  ///< `p` in the stop test
        BadIndex,    ///< `blocked` without `[k]`
        BadNumber,
        OctalNumber,  ///< 0110, which C reads as 72
        HugeNumber,
        Increment,  ///< ++ or --
        MissingValue,
        MissingOperator,
        UnclosedBracket,
        UnopenedBracket,
        MisplacedAssignment,
        MissingAssignment,
    };

    Cause cause = Cause::Empty;
    TextRange place;
    /// What stands there, if it can be shown.
    std::string found;
    /// What to type in its place, for a look-alike character.
    std::string wanted;

    bool operator==(const SyntaxError&) const = default;
};

/// An operation that C leaves undefined.
struct MathError {
    enum class Cause { DivisionByZero, ShiftTooFar };

    Cause cause = Cause::DivisionByZero;
    TextRange place;

    bool operator==(const MathError&) const = default;
};

/// What an expression may hold where it stands.
struct Scope {
    /// This variable and all before it.
    Variable last = Variable::P;
    /// Whether it is a statement that assigns to pos, such as `pos -= p`. Its value is the new pos.
    bool assignsPos = false;
};

class Expression {
public:
    static constexpr int kLongest = 120;
    /// Of brackets and unary operators.
    static constexpr int kDeepest = 20;

    enum class Op {
        Number,
        Name,
        // Unary.
        Invert,
        Negate,
        Plus,
        // Binary.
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
        // These give 1 or 0.
        Less,
        LessOrEqual,
        Greater,
        GreaterOrEqual,
        Equal,
        NotEqual,
        LogicalNot,
        LogicalAnd,
        LogicalOr,
    };

    struct Node {
        Op op = Op::Number;
        Mask number = 0;
        Variable variable = Variable::N;
        /// Places in `nodes()`, or -1. A unary operator has only `left`.
        int left = -1;
        int right = -1;
        /// With the brackets round it, if it has any.
        TextRange place;
        bool bracketed = false;

        bool isLeaf() const { return left < 0; }
        bool isTruth() const { return op >= Op::Less; }
        bool is(Variable name) const { return op == Op::Name && variable == name; }
    };

    /// Takes any bytes.
    static std::variant<Expression, SyntaxError> parse(std::string_view text, Scope scope = {});

    const std::string& text() const { return text_; }
    /// Operands come before their operator, so the last one is the whole expression.
    const std::vector<Node>& nodes() const { return nodes_; }
    const Node& root() const { return nodes_.back(); }
    /// `pos -= p` is held as `pos - p`, and `pos = x` as `x`.
    bool isCompoundAssignment() const { return compound_; }
    bool reads(Variable variable) const;

    /// An undefined operation is not carried out: it gives 0, and the first one sets `error`.
    Mask valueOf(const Node& node, const Variables& variables,
                 std::optional<MathError>& error) const;
    /// The same for the whole expression, but quicker.
    Mask value(const Variables& variables, std::optional<MathError>& error) const;

private:
    class Parser;

    Expression() = default;

    std::string text_;
    std::vector<Node> nodes_;
    bool compound_ = false;
};

/// As C writes it. Empty for a number or a name.
std::string_view symbolOf(Expression::Op op);

}  // namespace bitqueens
