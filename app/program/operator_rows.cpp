#include "program/operator_rows.h"

#include "program/evaluator.h"

namespace bitqueens {
namespace {

/// An operand keeps the listing's own name; a long one is just "…".
std::string shortened(std::string text) {
    std::erase(text, ' ');
    if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
    constexpr std::size_t kLongestLabel = 14;
    if (text.size() <= kLongestLabel) return text;
    return text.starts_with('~') ? "~(…)" : "(…)";
}

class RowCollector : public Evaluator::Observer {
public:
    explicit RowCollector(const SyntaxTree& tree) : tree_(tree) {}

    void onOperation(const Operation& operation) override {
        const Node& node = *operation.node;
        rows.push_back({shortLabel(tree_, node), operation.result});
        slide = operation.slide();
    }

    OperatorRows rows;
    int slide = 0;

private:
    const SyntaxTree& tree_;
};

}  // namespace

std::string onOneLine(std::string_view text) {
    std::string line;
    for (const char c : text) {
        const bool isSpace = c == ' ' || c == '\t' || c == '\n' || c == '\r';
        if (!isSpace || (!line.empty() && line.back() != ' ')) line += isSpace ? ' ' : c;
    }
    if (line.ends_with(' ')) line.pop_back();
    return line;
}

std::string shortLabel(const SyntaxTree& tree, const Node& node) {
    constexpr std::size_t kLongestLabel = 15;
    const TextRange place = tree.placeOf(node);
    std::string text = place.in(tree.text());
    // The longest operand gives way first. Each keeps its length until the end, so the places hold.
    std::vector<TextRange> operands;
    for (const int operand : {node.condition, node.left, node.right}) {
        if (operand >= 0 && !tree.nodes()[operand].isLeaf())
            operands.push_back(tree.nodes()[operand].place);
    }
    std::ranges::sort(operands, std::greater(),
                      [](TextRange range) { return range.end - range.start; });
    for (const auto& [start, end] : operands) {
        if (onOneLine(text).size() > kLongestLabel)
            text.replace(start - place.start, end - start, '$' + std::string(end - start - 1, ' '));
    }
    return filledIn(onOneLine(text), {{"$ )", "$)"}, {"$", "…"}, {"__builtin_", ""}});
}

OperatorRows negationRows(const std::string& name, Mask x) {
    using enum OperatorRow::Kind;
    const bool isOneWord = name.find(' ') == name.npos;
    // The carry runs up to the lowest 1 of x.
    return {{name, x},
            {isOneWord ? '~' + name : "~(…)", ~x, Inverted},
            {"+ 1", x ^ (x - 1), Carry},
            {"= -" + name, negated(x), Result}};
}

OperatorRows operatorRows(const SyntaxTree& box, Variables variables, const Notation& notation) {
    RowCollector collector(box);
    Evaluator evaluator(box, variables, &collector);
    evaluator.allowOverflow();
    const Mask value = evaluator.value(box.root());
    OperatorRows rows = std::move(collector.rows);
    if (rows.empty()) rows.push_back({shortLabel(box, box.root()), value});
    rows.back().kind = OperatorRow::Kind::Result;
    rows.back().slide = collector.slide;
    for (OperatorRow& row : rows) row.label = notation.renamed(row.label);
    return rows;
}

OperatorRows operatorRows(const Step& step, const Listing& listing, const Notation& notation) {
    using enum OperatorRow::Kind;
    if (step.instruction == Instruction::Start)
        return {{notation.renamed("1 << n"), step.left},
                {"- 1", step.right},
                {"=", step.result, Result}};
    if (step.op == Operator::NotEqual) return {{notation.renamed("pos"), step.left}};
    const auto operands = listing.operands.find(step.instruction);
    if (operands == listing.operands.end()) return {};
    const std::string left = shortened(listing.textOf(operands->second.left));
    const std::string right = shortened(listing.textOf(operands->second.right));
    const std::string symbol = onOneLine(listing.textOf(operands->second.symbol));
    switch (step.op) {
        case Operator::Negate: return negationRows(left, step.left);
        case Operator::Not:
            return {{left, step.left},
                    {shortened(listing.textOf(step.instruction)), step.result, Result}};
        case Operator::ShiftLeft:
        case Operator::ShiftRight:
            return {{left, step.left},
                    {.label = symbol + " 1",
                     .bits = step.result,
                     .kind = Result,
                     .slide = step.op == Operator::ShiftLeft ? 1 : -1}};
        case Operator::Equal: return {{left, step.left}, {symbol + " " + right, step.right}};
        default:
            return {{left, step.left},
                    {symbol.substr(0, 1) + " " + right, step.right},
                    {"=", step.result, Result}};
    }
}

}  // namespace bitqueens
