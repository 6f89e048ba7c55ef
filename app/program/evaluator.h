// Runs a syntax tree, with the values that g++ gives in C++20.
#pragma once

#include <span>

#include "program/syntax_tree.h"

namespace bitqueens {

/// Why a run had to stop. All but the last are undefined in C++.
struct RunError {
    enum class Cause { DivisionByZero, ShiftTooFar, Overflow, NoOneBit, TooManySteps };

    Cause cause = Cause::DivisionByZero;
    TextRange place;
    /// That in which the operator works.
    IntType type;

    bool operator==(const RunError&) const = default;
};

/// One operator that has been worked out.
struct Operation {
    const Node* node = nullptr;
    /// Each in its own type. What was skipped is 0, and `?:` has its condition on the left.
    Mask left = 0;
    Mask right = 0;
    /// For an assignment, what was stored, and what that was before it was cut to fit.
    Mask result = 0;
    Mask uncut = result;

    /// The places that a shift has moved the bits, towards the high end.
    int slide() const {
        const Op op = node->arithmetic();
        return isShift(op) ? static_cast<int>(right) * (op == Op::ShiftLeft ? 1 : -1) : 0;
    }
};

class Evaluator {
public:
    /// Operators and turns of loops, together.
    static constexpr int kMostSteps = 10'000;

    class Observer {
    public:
        virtual ~Observer() = default;
        /// A whole expression begins: a statement, a condition or a loop's step.
        virtual void onExpression() {}
        virtual void onOperation(const Operation& operation) = 0;
        virtual void onTurn(const Statement& /*loop*/, int /*turn*/) {}
        /// Only for a loop that has had a turn.
        virtual void onLoopEnd() {}
    };

    /// `values` has one for each of the tree's variables, and is changed by assignments.
    Evaluator(const SyntaxTree& tree, std::span<Mask> values, Observer* observer = nullptr)
        : tree_(tree), nodes_(tree.nodes().data()), values_(values), observer_(observer) {}

    /// g++ wraps round where C++ makes no promise.
    void allowOverflow() { wraps_ = true; }

    /// It means nothing after an error.
    Mask value(const Node& node) {
        return node.op == Op::Name     ? values_[node.variable]
               : node.op == Op::Number ? node.number
                                       : operate(node);
    }
    /// Gives the value of the last statement that had one.
    Mask run();

    const std::optional<RunError>& error() const { return error_; }
    /// That of the value which `run` gave.
    IntType typeOfResult() const { return resultType_; }

private:
    enum class Flow { Next, Break, Continue, Stop };

    Mask operate(const Node& node);
    Mask control(const Node& node);
    Mask compute(const Node& node, Op op, Mask left, Mask right);
    Mask report(const Operation& operation);
    Mask fail(RunError::Cause cause, TextRange place, IntType type);
    Mask whole(int node);
    Flow execute(const Statement& statement);
    Flow loop(const Statement& statement);

    const SyntaxTree& tree_;
    const Node* nodes_;
    std::span<Mask> values_;
    Observer* observer_;
    bool wraps_ = false;
    int steps_ = 0;
    Mask result_ = 0;
    IntType resultType_;
    std::optional<RunError> error_;
};

}  // namespace bitqueens
