#include "program/operator_rows.h"

#include <array>

#include "program/interpreter.h"

namespace bitqueens {
namespace {

using enum OperatorRow::Kind;

/// `-x` is `~x + 1`, and the carry runs up to the lowest 1 of x.
OperatorRows negation(const std::string& name, Mask x) {
    return {{name, x},
            {"~" + name, ~x, Inverted},
            {"+ 1", x ^ (x - 1), Carry},
            {"= -" + name, negated(x), Result}};
}

/// An operand keeps the listing's own name; the result of the step before is just "…".
std::string shortened(std::string text) {
    std::erase(text, ' ');
    if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
    constexpr std::size_t kLongestLabel = 14;
    if (text.size() <= kLongestLabel) return text;
    return text.starts_with('~') ? "~(…)" : "(…)";
}

/// Splits an expression at its last operator that no bracket encloses.
std::array<std::string, 3> splitAtOperator(const std::string& text, bool isShift) {
    int depth = 0;
    for (std::size_t i = text.size(); i-- > 0;) {
        depth += static_cast<int>(text[i] == ')') - static_cast<int>(text[i] == '(');
        if (depth != 0 || text[i] != ' ' || i == 0) continue;
        const std::size_t start = text.rfind(' ', i - 1);
        if (start == std::string::npos) break;
        const std::string symbol = text.substr(start + 1, i - start - 1);
        const bool isOperator = symbol.find_first_not_of("|&+-=!<>") == std::string::npos;
        if (isOperator && isShift == (symbol == "<<" || symbol == ">>")) {
            return {shortened(text.substr(0, start)), symbol, shortened(text.substr(i + 1))};
        }
    }
    return {shortened(text), "", ""};
}

/// Adds a line for each operator that runs, in the order in which they do.
class Unfolding {
public:
    Unfolding(const Expression& expression, const Variables& variables)
        : expression_(expression), variables_(variables) {}

    OperatorRows lines() {
        const Expression::Node& root = expression_.root();
        root.isLeaf() ? lines_.push_back({nameOfPart(root), valueOf(root)}) : unfold(root);
        lines_.back().kind = Result;
        return std::move(lines_);
    }

private:
    void unfold(const Expression::Node& node) {
        if (node.isLeaf()) return;
        const Expression::Node& left = expression_.nodes()[node.left];
        const std::string symbol(symbolOf(node.op));
        unfold(left);
        if (node.right < 0) return lines_.push_back({symbol + nameOfPart(left), valueOf(node)});

        const Expression::Node& right = expression_.nodes()[node.right];
        const auto decisive =
            valueOf(left) == 0 ? Expression::Op::LogicalAnd : Expression::Op::LogicalOr;
        if (node.op != decisive) unfold(right);
        lines_.push_back(
            {nameOfPart(left) + ' ' + symbol + ' ' + nameOfPart(right), valueOf(node)});
    }

    /// An operand that has a line of its own is spelt out again only if it is short.
    std::string nameOfPart(const Expression::Node& node) const {
        constexpr std::size_t kLongestPart = 7;
        std::string text = node.place.in(expression_.text());
        std::erase(text, ' ');
        return node.isLeaf() || text.size() <= kLongestPart ? text : "…";
    }

    Mask valueOf(const Expression::Node& node) const {
        std::optional<MathError> error;
        return expression_.valueOf(node, variables_, error);
    }

    const Expression& expression_;
    Variables variables_;
    OperatorRows lines_;
};

}  // namespace

OperatorRows operatorRows(const Expression& expression, const Variables& variables,
                          const Notation& notation) {
    OperatorRows sum = Unfolding(expression, variables).lines();
    for (OperatorRow& line : sum) line.label = notation.renamed(line.label);
    return sum;
}

OperatorRows operatorRows(const Step& step, const Listing& listing, const Notation& notation) {
    if (step.instruction == Instruction::Start) {
        return {{notation.renamed("1 << n"), step.left},
                {"- 1", step.right},
                {"=", step.result, Result}};
    }
    if (step.op == Operator::None || step.op == Operator::Add) return {};

    const std::string text = listing.textOf(step.instruction);
    const bool isShift = step.op == Operator::ShiftLeft || step.op == Operator::ShiftRight;
    const auto [left, symbol, right] = splitAtOperator(text, isShift);
    switch (step.op) {
        case Operator::Negate: return negation(text.substr(1), step.left);
        case Operator::Not:
            return {{shortened(text.substr(1)), step.left}, {shortened(text), step.result, Result}};
        case Operator::ShiftLeft:
        case Operator::ShiftRight: return {{left, step.left}, {symbol + " 1", step.result, Result}};
        case Operator::NotEqual: return {{left, step.left}};
        case Operator::Equal: return {{left, step.left}, {symbol + " " + right, step.right}};
        default:
            return {{left, step.left},
                    {symbol.substr(0, 1) + " " + right, step.right},
                    {"=", step.result, Result}};
    }
}

OperatorRows operatorRows(const Sandbox& sandbox) {
    const Mask x = sandbox.x;
    const OperatorRow result{std::string("= ") + expressionOf(sandbox.trick), sandbox.result(),
                             Result};
    switch (sandbox.trick) {
        case Trick::Number: return {{"x", x}};
        case Trick::And:
        case Trick::Or: return {{"x", x}, {"y", sandbox.y}, result};
        case Trick::ClearLowest: return {{"x", x}, {"x - 1", x - 1}, result};
        case Trick::AllOnes: return {{"1 << n", bitAt(sandbox.n)}, {"- 1", 1}, result};
        case Trick::LowestBit: {
            OperatorRows sum = negation("x", x);
            sum.push_back(result);
            return sum;
        }
        default: return {{"x", x}, result};
    }
}

}  // namespace bitqueens
