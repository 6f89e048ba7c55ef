#include "exact_text.h"

#include <algorithm>
#include <limits>

namespace bitqueens {
namespace {

using Node = Expression::Node;
using Op = Expression::Op;

/// Part of an expression, without the brackets round it.
struct Piece {
    std::string text;
    /// In C++, its type is Mask. In Python, its value is sure to fit in 64 unsigned bits.
    bool is64Bits = false;
    bool needsBrackets = false;

    std::string asOperand() const { return needsBrackets ? '(' + text + ')' : text; }
    Piece passedTo(const std::string& function) const {
        return {function + '(' + text + ')', true};
    }
};

/// As it was typed, in whatever base, but with no suffix.
std::string digitsOf(const Node& number, const Expression& expression) {
    std::string digits = number.place.in(expression.text());
    std::erase_if(digits, [](char c) {
        return std::string_view("() \tuUlL").find(c) != std::string_view::npos;
    });
    return number.number <= 7 && digits.find_first_of("xXbB") == std::string::npos
               ? std::to_string(number.number)  // Python refuses 07.
               : digits;
}

std::string unaryText(std::string_view symbol, const Piece& operand) {
    const std::string text = operand.asOperand();
    // C would read `- -x` without its space as a decrement.
    return std::string(symbol) + (text.starts_with(symbol) && symbol != "!" ? " " : "") + text;
}

std::string binaryText(const Piece& left, std::string_view symbol, const Piece& right) {
    return left.asOperand() + ' ' + std::string(symbol) + ' ' + right.asOperand();
}

/// What is not a Mask is a small int that is never negative: n, k, a number or a truth value.
class CppWriter {
public:
    explicit CppWriter(const Expression& expression) : expression_(expression) {}

    Piece write(const Node& node) const {
        Piece piece = node.isLeaf() ? leaf(node) : operation(node);
        piece.needsBrackets = node.bracketed && !node.isLeaf();
        return piece;
    }

private:
    Piece leaf(const Node& node) const {
        if (node.op == Op::Name)
            return {std::string(nameOf(node.variable)),
                    !node.is(Variable::N) && !node.is(Variable::K)};
        const Piece number{digitsOf(node, expression_)};
        return node.number > std::numeric_limits<std::int32_t>::max() ? widened(node, number)
                                                                      : number;
    }

    static Piece widened(const Node& node, const Piece& piece) {
        if (piece.is64Bits) return piece;
        return node.op == Op::Number ? Piece{piece.text + "ULL", true} : piece.passedTo("Mask");
    }

    Piece operation(const Node& node) const {
        const Node& leftNode = expression_.nodes()[node.left];
        Piece left = write(leftNode);
        const bool arithmetic = !node.isTruth();
        if (node.right < 0)
            return {unaryText(symbolOf(node.op), arithmetic ? widened(leftNode, left) : left),
                    arithmetic};

        const Node& rightNode = expression_.nodes()[node.right];
        Piece right = write(rightNode);
        // A shift has the type of its left side. Elsewhere one Mask is enough.
        if (node.op == Op::ShiftLeft || node.op == Op::ShiftRight) {
            left = widened(leftNode, left);
        } else if (arithmetic && !left.is64Bits && !right.is64Bits) {
            rightNode.op == Op::Number ? right = widened(rightNode, right)
                                       : left = widened(leftNode, left);
        }
        return {binaryText(left, symbolOf(node.op), right), arithmetic};
    }

    const Expression& expression_;
};

/// The low 64 bits of a sum, a product or a bitwise result depend only on the low 64 bits of its
/// operands. So a value is cut only where its higher bits would matter.
class PythonWriter {
public:
    explicit PythonWriter(const Expression& expression) : expression_(expression) {}

    Piece cut(const Node& node) const {
        const Piece piece = number(node);
        return piece.is64Bits ? piece : piece.passedTo("u64");
    }

    /// Where only true or false matters.
    Piece condition(const Node& node) const {
        if (!node.isTruth()) return cut(node);
        const Node& left = expression_.nodes()[node.left];
        if (node.op == Op::LogicalNot)
            return {"not " + condition(left).asOperand(), true, node.bracketed};
        const Node& right = expression_.nodes()[node.right];
        const std::string text =
            node.op < Op::LogicalNot
                ? binaryText(cut(left), symbolOf(node.op), cut(right))
                : binaryText(condition(left), node.op == Op::LogicalAnd ? "and" : "or",
                             condition(right));
        return {text, true, node.bracketed};
    }

private:
    Piece number(const Node& node) const {
        if (node.op == Op::Name) return {std::string(nameOf(node.variable)), true};
        if (node.op == Op::Number) return {digitsOf(node, expression_), true};
        // The brackets also undo Python's own precedence, and its chains such as `a < b < c`.
        if (node.isTruth()) return {"1 if " + condition(node).text + " else 0", true, true};
        if (node.right >= 0) return arithmetic(node);
        return {unaryText(symbolOf(node.op), number(expression_.nodes()[node.left])), false,
                node.bracketed};
    }

    Piece arithmetic(const Node& node) const {
        const Node& leftNode = expression_.nodes()[node.left];
        const Node& rightNode = expression_.nodes()[node.right];
        const bool shrinks =
            node.op == Op::Divide || node.op == Op::Remainder || node.op == Op::ShiftRight;
        const Piece left = shrinks ? cut(leftNode) : number(leftNode);
        Piece right = shrinks || node.op == Op::ShiftLeft ? cut(rightNode) : number(rightNode);
        // `pos &= a | b` is written out as `pos & (a | b)`.
        if (expression_.isCompoundAssignment() && &node == &expression_.root() &&
            !rightNode.isLeaf())
            right.needsBrackets = true;

        bool fits = shrinks;
        if (node.op == Op::And) fits = left.is64Bits || right.is64Bits;
        if (node.op == Op::Or || node.op == Op::Xor) fits = left.is64Bits && right.is64Bits;
        return {binaryText(left, node.op == Op::Divide ? "//" : symbolOf(node.op), right), fits,
                node.bracketed};
    }

    const Expression& expression_;
};

}  // namespace

std::string exactCpp(Hole hole, const Expression& expression) {
    const CppWriter writer(expression);
    const Node& root = expression.root();
    if (expression.isCompoundAssignment())
        return "pos " + std::string(symbolOf(root.op)) + "= " +
               writer.write(expression.nodes()[root.right]).text;
    return (hole == Hole::CrossOff ? "pos = " : "") + writer.write(root).text;
}

std::string exactPython(Hole hole, const Expression& expression) {
    const PythonWriter writer(expression);
    if (hole == Hole::Stop) return writer.condition(expression.root()).text;
    return (hole == Hole::CrossOff ? "pos = " : "") + writer.cut(expression.root()).text;
}

}  // namespace bitqueens
