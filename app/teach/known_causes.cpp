#include "known_causes.h"

#include <algorithm>
#include <set>

#include "listing_template.h"

namespace bitqueens {
namespace {

/// Enough for a dozen operands, and a bound on the time that a very long expression takes.
constexpr std::size_t kMostBracketings = 66;

bool isBalanced(std::string_view text) {
    int depth = 0;
    for (const char c : text) {
        depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
        if (depth < 0) return false;
    }
    return depth == 0;
}

/// Every run of whole operands, the shortest first.
std::vector<TextRange> runsOfOperands(const Expression& expression) {
    std::set<int> starts;
    std::set<int> ends;
    for (const Expression::Node& node : expression.nodes()) {
        starts.insert(node.place.start);
        ends.insert(node.place.end);
    }
    std::vector<TextRange> runs;
    for (const int start : starts) {
        for (auto end = ends.upper_bound(start); end != ends.end(); ++end) {
            const TextRange run{start, *end};
            const bool isOneOperand =
                std::ranges::count(expression.nodes(), run, &Expression::Node::place) > 0;
            if (!isOneOperand && isBalanced(run.in(expression.text()))) runs.push_back(run);
        }
    }
    std::ranges::stable_sort(runs, {}, [](TextRange run) { return run.end - run.start; });
    runs.resize(std::min(runs.size(), kMostBracketings));
    return runs;
}

std::optional<Mend> bracketing(Hole hole, const std::string& text, TextRange run) {
    const std::string mended =
        text.substr(0, run.start) + '(' + run.in(text) + ')' + text.substr(run.end);
    const auto parsed = Expression::parse(mended, scopeOf(hole));
    const auto* expression = std::get_if<Expression>(&parsed);
    if (expression == nullptr) return std::nullopt;

    // The operator just outside the new brackets is the one that used to run too early.
    const std::vector<Expression::Node>& nodes = expression->nodes();
    std::vector<std::string> controls;
    for (const Expression::Node& node : nodes) {
        if (node.op == Expression::Op::Number && node.place.start > run.start &&
            node.place.end <= run.end + 1)
            controls.push_back(text.substr(0, run.start) + node.place.in(mended) +
                               text.substr(run.end));
    }
    for (const Expression::Node& outer : nodes) {
        for (const int inner : {outer.left, outer.right}) {
            if (inner < 0 || nodes[inner].place != TextRange{run.start, run.end + 2}) continue;
            return Mend{Cause::Precedence,
                        mended,
                        {std::string(symbolOf(outer.op)), std::string(symbolOf(nodes[inner].op)),
                         run.in(text)},
                        controls};
        }
    }
    return std::nullopt;
}

class MendFinder {
public:
    MendFinder(Hole hole, const Expression& expression)
        : hole_(hole), expression_(expression), text_(expression.text()) {}

    std::vector<Mend> all() {
        if (uses(Op::LogicalNot))
            add(Cause::NotForInvert, filledIn(text_, {{"!", "~"}, {"~=", "!="}}));
        if (uses(Op::LogicalAnd))
            add(Cause::LogicalForBits, filledIn(text_, {{"&&", "&"}}), {"&&", "&"});
        if (uses(Op::LogicalOr))
            add(Cause::LogicalForBits, filledIn(text_, {{"||", "|"}}), {"||", "|"});
        for (const TextRange run : runsOfOperands(expression_)) {
            if (std::optional<Mend> mend = bracketing(hole_, text_, run)) mends_.push_back(*mend);
        }
        if (uses(Op::ShiftLeft)) add(Cause::ReversedShift, filledIn(text_, {{"<<", ">>"}}));
        if (uses(Op::ShiftRight)) add(Cause::ReversedShift, filledIn(text_, {{">>", "<<"}}));
        if (hole_ == Hole::All) add(Cause::NoMinusOne, whole() + " - 1");
        if (hole_ == Hole::Pos) forPos();
        if (hole_ == Hole::Row) forArgument(Variable::Row);
        if (hole_ == Hole::Ld) forArgument(Variable::Ld);
        if (hole_ == Hole::Rd) forArgument(Variable::Rd);
        return std::move(mends_);
    }

private:
    using Op = Expression::Op;

    bool uses(Op op) const {
        return std::ranges::count(expression_.nodes(), op, &Expression::Node::op) > 0;
    }
    std::string whole() const { return '(' + text_ + ')'; }

    void add(Cause cause, std::string text, std::vector<std::string> quotes = {}) {
        mends_.push_back({cause, std::move(text), std::move(quotes)});
    }

    void forPos() {
        add(Cause::NoTrim, "all & " + whole());
        for (const Variable mask : {Variable::Blocked, Variable::Row, Variable::Ld, Variable::Rd}) {
            if (expression_.reads(mask)) continue;
            const std::string name(nameOf(mask));
            add(mask == Variable::Blocked ? Cause::BlocksIgnored : Cause::MaskIgnored,
                whole() + " & ~" + name, {name});
        }
    }

    void forArgument(Variable mask) {
        if (mask != Variable::Row && !uses(Op::ShiftLeft) && !uses(Op::ShiftRight)) {
            add(Cause::MissingShift, whole() + " << 1");
            add(Cause::MissingShift, whole() + " >> 1");
        }
        const std::string name(nameOf(mask));
        const std::string joined = '(' + name + " | p)";
        if (!expression_.reads(Variable::P))
            add(Cause::QueenLeftOut, replaced(mask, joined), {name});
        if (!expression_.reads(mask))
            add(Cause::EarlierQueensLeftOut, replaced(Variable::P, joined), {name});
    }

    std::string replaced(Variable variable, const std::string& by) const {
        const auto name = std::ranges::find_if(expression_.nodes(),
                                               [&](const auto& node) { return node.is(variable); });
        if (name == expression_.nodes().end()) return text_;
        return text_.substr(0, name->place.start) + by + text_.substr(name->place.end);
    }

    Hole hole_;
    const Expression& expression_;
    const std::string& text_;
    std::vector<Mend> mends_;
};

}  // namespace

std::vector<Mend> possibleMends(Hole hole, const Expression& expression) {
    return MendFinder(hole, expression).all();
}

}  // namespace bitqueens
