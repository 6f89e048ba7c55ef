#include "program/expression.h"

#include <algorithm>

namespace bitqueens {
namespace {

std::optional<MathError::Cause> errorIn(Expression::Op op, Mask right) {
    using enum Expression::Op;
    if ((op == Divide || op == Remainder) && right == 0) return MathError::Cause::DivisionByZero;
    if ((op == ShiftLeft || op == ShiftRight) && right >= kMaxSize)
        return MathError::Cause::ShiftTooFar;
    return std::nullopt;
}

inline Mask resultOf(Expression::Op op, Mask left, Mask right) {
    using enum Expression::Op;
    switch (op) {
        case Invert: return ~left;
        case Negate: return negated(left);
        case Multiply: return left * right;
        case Divide: return left / right;
        case Remainder: return left % right;
        case Add: return left + right;
        case Subtract: return left - right;
        case ShiftLeft: return left << right;
        case ShiftRight: return left >> right;
        case And: return left & right;
        case Xor: return left ^ right;
        case Or: return left | right;
        case Less: return left < right;
        case LessOrEqual: return left <= right;
        case Greater: return left > right;
        case GreaterOrEqual: return left >= right;
        case Equal: return left == right;
        case NotEqual: return left != right;
        case LogicalNot: return left == 0;
        case LogicalAnd: return left != 0 && right != 0;
        case LogicalOr: return left != 0 || right != 0;
        default: return left;
    }
}

}  // namespace

bool Expression::reads(Variable variable) const {
    return std::ranges::any_of(nodes_, [variable](const Node& node) { return node.is(variable); });
}

Mask Expression::value(const Variables& variables, std::optional<MathError>& error) const {
    // Each node takes at least one character, and its operands come before it.
    std::array<Mask, kLongest> values;
    Mask last = 0;
    std::size_t done = 0;
    for (const Node& node : nodes_) {
        if (node.isLeaf()) {
            last = node.op == Op::Name ? variables[static_cast<int>(node.variable)] : node.number;
        } else {
            const Mask right = node.right < 0 ? 0 : values[node.right];
            // Only the recursion knows whether an && or || would have skipped this operation.
            if (errorIn(node.op, right)) return valueOf(root(), variables, error);
            last = resultOf(node.op, values[node.left], right);
        }
        values[done++] = last;
    }
    return last;
}

Mask Expression::valueOf(const Node& node, const Variables& variables,
                         std::optional<MathError>& error) const {
    if (node.op == Op::Number) return node.number;
    if (node.op == Op::Name) return variables[static_cast<int>(node.variable)];

    const Mask left = valueOf(nodes_[node.left], variables, error);
    // As in C, `k && 1 / k` never divides by zero.
    if (node.op == Op::LogicalAnd && left == 0) return 0;
    if (node.op == Op::LogicalOr && left != 0) return 1;
    const Mask right = node.right < 0 ? 0 : valueOf(nodes_[node.right], variables, error);
    if (const auto cause = errorIn(node.op, right)) {
        if (!error) error = MathError{*cause, node.place};
        return 0;
    }
    return resultOf(node.op, left, right);
}

}  // namespace bitqueens
