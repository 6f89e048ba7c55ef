#include "program/evaluator.h"

#include <bit>

namespace bitqueens {
namespace {

std::int64_t asSigned(Mask value) {
    return static_cast<std::int64_t>(value);
}

/// `wrapped` is the result in 64 bits, before it is cut to the signed type.
bool overflows(Op op, IntType type, Mask a, Mask b, Mask wrapped) {
    if (type.bits < kMaxSize) return type.convert(wrapped) != wrapped;
    constexpr Mask kSign = bitAt(kMaxSize - 1);
    switch (op) {
        case Op::Add: return ((a ^ wrapped) & (b ^ wrapped) & kSign) != 0;
        case Op::Subtract: return ((a ^ b) & (a ^ wrapped) & kSign) != 0;
        case Op::Negate: return a == kSign;
        default:
            return a == ~Mask{0} ? b == kSign
                                 : a != 0 && asSigned(wrapped) / asSigned(a) != asSigned(b);
    }
}

Mask quotient(IntType type, Mask a, Mask b) {
    return type.isSigned ? static_cast<Mask>(asSigned(a) / asSigned(b)) : a / b;
}

bool isLess(IntType type, Mask a, Mask b) {
    return type.isSigned ? asSigned(a) < asSigned(b) : a < b;
}

}  // namespace

Mask Evaluator::fail(RunError::Cause cause, TextRange place, IntType type) {
    if (!error_) error_ = {cause, place, type};
    return 0;
}

inline Mask Evaluator::compute(const Node& node, Op op, Mask left, Mask right) {
    using enum Op;
    using enum RunError::Cause;
    const IntType type = node.operandType;
    const Mask a = type.convert(left);
    const Mask b = type.convert(right);
    const auto undefined = [&](RunError::Cause cause) { return fail(cause, node.place, type); };
    const auto checked = [&](Mask wrapped) {
        return type.isSigned && !wraps_ && overflows(op, type, a, b, wrapped)
                   ? undefined(Overflow)
                   : type.convert(wrapped);
    };
    switch (op) {
        case Invert: return type.convert(~a);
        case Negate: return checked(negated(a));
        case LogicalNot: return a == 0;
        case Popcount: return std::popcount(a);
        case Parity: return std::popcount(a) % 2;
        case Ctz: return a == 0 ? undefined(NoOneBit) : std::countr_zero(a);
        case Clz: return a == 0 ? undefined(NoOneBit) : type.bits - std::bit_width(a);
        case Multiply: return checked(a * b);
        case Add: return checked(a + b);
        case Subtract: return checked(a - b);
        case Divide:
        case Remainder:
            if (b == 0) return undefined(DivisionByZero);
            if (type.isSigned && b == ~Mask{0} && a == ~lowBits(type.bits - 1))
                return undefined(Overflow);
            return op == Divide ? quotient(type, a, b) : a - b * quotient(type, a, b);
        case ShiftLeft:
        case ShiftRight:
            // A negative count is a huge one here.
            if (right >= static_cast<Mask>(type.bits)) return undefined(ShiftTooFar);
            if (op == ShiftLeft) return type.convert(a << right);
            return type.isSigned ? asSigned(a) >> right : a >> right;
        case And: return a & b;
        case Xor: return a ^ b;
        case Or: return a | b;
        case Less: return isLess(type, a, b);
        case LessOrEqual: return !isLess(type, b, a);
        case Greater: return isLess(type, b, a);
        case GreaterOrEqual: return !isLess(type, a, b);
        case Equal: return a == b;
        case NotEqual: return a != b;
        default: return a;
    }
}

inline Mask Evaluator::report(const Operation& operation) {
    if (++steps_ > kMostSteps) fail(RunError::Cause::TooManySteps, operation.node->place, {});
    if (error_) return 0;
    if (observer_ != nullptr) observer_->onOperation(operation);
    return operation.result;
}

// Flattened, since GCC stops inlining in a batch as large as this one.
[[gnu::flatten]] Mask Evaluator::operate(const Node& node) {
    if (node.op >= Op::LogicalAnd) return control(node);
    const Mask left = value(nodes_[node.left]);
    const Mask right = node.right < 0 ? 0 : value(nodes_[node.right]);
    if (observer_ != nullptr)
        return report({&node, left, right, compute(node, node.op, left, right)});
    // A search runs these millions of times, and they cannot fail.
    ++steps_;
    switch (node.op) {
        case Op::And: return node.type.convert(left & right);
        case Op::Or: return node.type.convert(left | right);
        case Op::Xor: return node.type.convert(left ^ right);
        case Op::Invert: return node.type.convert(~left);
        default: return compute(node, node.op, left, right);
    }
}

[[gnu::noinline]] Mask Evaluator::control(const Node& node) {
    if (node.op == Op::Assign) {
        // Since C++17 the right side comes first, so `x ^= y ^= x` is defined.
        const Mask right = value(nodes_[node.right]);
        Mask& variable = values_[nodes_[node.left].variable];
        const Mask old = variable;
        const Mask uncut = node.compound ? compute(node, *node.compound, old, right) : right;
        if (!error_) variable = node.type.convert(uncut);
        const Mask stored = report({&node, old, right, variable, uncut});
        return node.givesOldValue ? old : stored;
    }
    if (node.op == Op::Conditional) {
        const Mask test = value(nodes_[node.condition]);
        const Mask chosen = value(nodes_[test != 0 ? node.left : node.right]);
        return report({&node, test, chosen, node.type.convert(chosen)});
    }
    const Mask left = value(nodes_[node.left]);
    if (node.op == Op::Comma) return value(nodes_[node.right]);
    if ((left != 0) == (node.op == Op::LogicalOr))
        return report({&node, left, 0, kBool.convert(left)});
    const Mask right = value(nodes_[node.right]);
    return report({&node, left, right, kBool.convert(right)});
}

Mask Evaluator::whole(int node) {
    if (observer_ != nullptr) observer_->onExpression();
    return value(nodes_[node]);
}

Mask Evaluator::run() {
    execute(tree_.body());
    return error_ ? 0 : result_;
}

Evaluator::Flow Evaluator::execute(const Statement& statement) {
    using enum Statement::Kind;
    if (error_) return Flow::Stop;
    switch (statement.kind) {
        case Block:
            for (const Statement& inner : statement.inner) {
                if (const Flow flow = execute(inner); flow != Flow::Next) return flow;
            }
            break;
        case If: {
            const std::size_t branch = whole(statement.node) != 0 ? 0 : 1;
            return branch < statement.inner.size() ? execute(statement.inner[branch]) : Flow::Next;
        }
        case Loop:
        case DoLoop: return loop(statement);
        case Break: return Flow::Break;
        case Continue: return Flow::Continue;
        case Expression:
        case Return:
            if (statement.node >= 0) {
                result_ = whole(statement.node);
                resultType_ = nodes_[statement.node].type;
            }
    }
    return statement.kind == Return ? Flow::Stop : Flow::Next;
}

Evaluator::Flow Evaluator::loop(const Statement& statement) {
    int turn = 0;
    Flow flow = Flow::Next;
    const auto goesOn = [&] {
        const bool untested =
            statement.node < 0 || (turn == 0 && statement.kind == Statement::Kind::DoLoop);
        return (untested || whole(statement.node) != 0) && !error_;
    };
    while (goesOn()) {
        if (++steps_ > kMostSteps) fail(RunError::Cause::TooManySteps, statement.place, {});
        ++turn;
        if (observer_ != nullptr) observer_->onTurn(statement, turn);
        flow = execute(statement.inner.front());
        if (flow == Flow::Break || flow == Flow::Stop) break;
        if (statement.step >= 0) whole(statement.step);
    }
    if (observer_ != nullptr && turn > 0) observer_->onLoopEnd();
    return flow == Flow::Stop ? flow : Flow::Next;
}

}  // namespace bitqueens
