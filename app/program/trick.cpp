#include "program/trick.h"

#include <fmt/format.h>

#include <algorithm>

#include "program/operator_rows.h"
#include "program/syntax_sentences.h"

namespace bitqueens {
namespace {

using RowKind = OperatorRow::Kind;

constexpr int kMostRowsOfStep = 12;
constexpr int kTurnsShown = 4;

/// The first variable that the loop both tests and changes, or else the first that it changes.
int variableOf(const Statement& loop, const SyntaxTree& tree) {
    const auto isIn = [](const Node& node, TextRange range) {
        return node.place.start >= range.start && node.place.end <= range.end;
    };
    int first = -1;
    for (const Node& node : tree.nodes()) {
        const bool inLoop = isIn(node, loop.inner.front().place) ||
                            (loop.step >= 0 && isIn(node, tree.nodes()[loop.step].place)) ||
                            (loop.node >= 0 && isIn(node, tree.nodes()[loop.node].place));
        if (node.op != Op::Assign || !inLoop) continue;
        const int variable = tree.nodes()[node.left].variable;
        const auto testsIt = [&](const Node& name) {
            return name.is(variable) && isIn(name, tree.nodes()[loop.node].place);
        };
        if (loop.node >= 0 && std::ranges::any_of(tree.nodes(), testsIt)) return variable;
        if (first < 0) first = variable;
    }
    return first;
}

class Tracer : public Evaluator::Observer {
public:
    Tracer(Trace& trace, std::span<const Mask> values) : trace_(trace), values_(values) {}

    void onExpression() override { first_ = static_cast<int>(trace_.steps.size()); }
    void onOperation(const Operation& operation) override {
        trace_.steps.push_back({operation, first_, open_.back()});
    }
    void onTurn(const Statement& loop, int turn) override {
        if (turn == 1) open_.push_back(-1);
        const auto [known, isNew] = variables_.try_emplace(&loop);
        if (isNew) known->second = variableOf(loop, trace_.tree);
        trace_.turns.push_back(
            {turn, known->second, known->second < 0 ? 0 : values_[known->second], open_.back()});
        open_.back() = static_cast<int>(trace_.turns.size()) - 1;
    }
    void onLoopEnd() override { open_.pop_back(); }

private:
    Trace& trace_;
    std::span<const Mask> values_;
    int first_ = 0;
    /// The present turn of each running loop.
    std::vector<int> open_{-1};
    std::map<const Statement*, int> variables_;
};

OperatorRow rowOf(const Trick& trick, std::string label, Mask value, IntType type, RowKind kind) {
    OperatorRow row{std::move(label), value, kind};
    if (trick.switches > 0) return row;
    row.value = type.decimal(value);
    // Signed or not, the bits on show then give the value.
    const bool fits =
        trick.type.convert(value) == value || (value & ~lowBits(trick.type.bits)) == 0;
    if (!fits) row.typeBits = type.bits;
    return row;
}

OperatorRows inputRowsOf(const Trace& trace) {
    OperatorRows rows;
    for (const Declaration& variable : trace.tree.variables()) {
        if (variable.isInput)
            rows.push_back(rowOf(trace.trick, variable.name, trace.trick.valueOf(variable),
                                 variable.type, RowKind::Input));
    }
    return rows;
}

Sentence endOfLoop(const std::vector<VariableValue>& variables) {
    std::string values;
    for (const VariableValue& variable : variables)
        values += fmt::format("`{} = {}`   ", variable.name, variable.text);
    return {Msg::tr("The test is false, so the loop ends."), values};
}

/// The rows on show at one step: the inputs, the turns of its loop, and its expression so far.
class RowsOfStep {
public:
    RowsOfStep(const Trace& trace, int index)
        : trace_(trace), step_(trace.steps[index]), node_(*step_.node), rows_(inputRowsOf(trace)) {
        addTurns();
        for (int i = step_.first; i < index; ++i) {
            // Beginners see all at once, so nothing is left for an earlier step to show.
            if (trace.trick.switches > 0 && trace.steps[i].node->op == Op::Negate)
                addWorking(trace.steps[i]);
            rowOfNode_[trace.steps[i].node] = rows_.size();
            add(trace.steps[i], RowKind::Operand);
        }
        addOperands();
        markOldInputs(index);
        if (trace.trick.switches == 0 || node_.op == Op::Negate) addWorking(step_);
        add(step_, RowKind::Result);
        rows_.back().slide = step_.slide();
        // What gives way is the oldest that this operator does not use.
        for (auto row = rows_.begin(); std::ssize(rows_) > kMostRowsOfStep && row != rows_.end();)
            row = row->kind == RowKind::Operand && row->operand == 0 ? rows_.erase(row) : row + 1;
    }

    OperatorRows rows() && { return std::move(rows_); }

private:
    const Node& nodeAt(int place) const { return trace_.tree.nodes()[place]; }

    void add(const Operation& operation, RowKind kind) {
        const Node& node = *operation.node;
        rows_.push_back(
            rowOf(trace_.trick, shortLabel(trace_.tree, node), operation.result, node.type, kind));
    }

    /// An input that has been assigned since must not pass for the variable as it is now.
    void markOldInputs(int index) {
        const auto steps = std::span(trace_.steps).first(index);
        for (OperatorRow& row : rows_) {
            const auto assignsIt = [&](const Trace::Step& step) {
                return step.node->op == Op::Assign &&
                       trace_.tree.variables()[nodeAt(step.node->left).variable].name == row.label;
            };
            if (row.kind == RowKind::Input && std::ranges::any_of(steps, assignsIt))
                row.label = formatted(Msg::tr("{0} at first"), row.label);
        }
    }

    void addTurns() {
        const auto at = rows_.end() - rows_.begin();
        for (int turn = step_.turn; turn >= 0 && std::ssize(rows_) - at < kTurnsShown;
             turn = trace_.turns[turn].previous) {
            const Trace::Turn& one = trace_.turns[turn];
            if (one.variable < 0) return;
            const Declaration& variable = trace_.tree.variables()[one.variable];
            rows_.insert(
                rows_.begin() + at,
                rowOf(trace_.trick, formatted(Msg::tr("{0}, turn {1}"), variable.name, one.number),
                      one.value, variable.type, RowKind::Turn));
        }
    }

    void addOperands() {
        if (node_.op == Op::Conditional) {
            markOperand(node_.condition, step_.left, 1);
            return markOperand(step_.left != 0 ? node_.left : node_.right, step_.right, 2);
        }
        if (node_.op == Op::Assign && !node_.compound) {
            // A number that is stored needs no row but the variable's.
            if (nodeAt(node_.right).op != Op::Number) markOperand(node_.right, step_.right, 1);
            return;
        }
        markOperand(node_.left, step_.left, 1);
        const bool skipped = node_.op >= Op::LogicalAnd && node_.op <= Op::LogicalOr &&
                             (step_.left != 0) == (node_.op == Op::LogicalOr);
        if (node_.right >= 0 && !skipped && !isShift(node_.arithmetic()))
            markOperand(node_.right, step_.right, 2);
    }

    /// It gets a row unless one on show has its value already.
    void markOperand(int place, Mask value, int operand) {
        const Node& node = nodeAt(place);
        // `++` has a 1 that was never typed.
        const std::string label =
            node.op == Op::Number && node_.op == Op::Assign && node.number == 1
                ? "1"
                : shortLabel(trace_.tree, node);
        const auto own = rowOfNode_.find(&node);
        const auto shows = [&](const OperatorRow& row) {
            const bool isIt = row.kind == RowKind::Turn ? node.is(trace_.turns[step_.turn].variable)
                                                        : row.label == label;
            return isIt && row.bits == value && row.operand == 0;
        };
        const auto found = std::ranges::find_if(rows_.rbegin(), rows_.rend(), shows);
        if (own != rowOfNode_.end() && rows_[own->second].bits == value) {
            rows_[own->second].operand = operand;
        } else if (found != rows_.rend()) {
            found->operand = operand;
        } else {
            rows_.push_back(rowOf(trace_.trick, label, value, node.type, RowKind::Operand));
            rows_.back().operand = operand;
        }
    }

    void addWorking(const Operation& step) {
        const Node& node = *step.node;
        const Op op = node.arithmetic();
        if (op == Op::Negate) {
            const OperatorRows working =
                negationRows(shortLabel(trace_.tree, nodeAt(node.left)), step.left);
            rows_.push_back(rowOf(trace_.trick, working[1].label,
                                  node.type.convert(working[1].bits), node.type, working[1].kind));
            rows_.push_back(working[2]);
        }
        const Mask carries = step.left ^ step.right ^ step.uncut;
        if ((op == Op::Add || op == Op::Subtract) && (carries & lowBits(trace_.trick.width())) != 0)
            rows_.push_back(
                {op == Op::Add ? Msg::tr("carry") : Msg::tr("borrow"), carries, RowKind::Carry});
    }

    const Trace& trace_;
    const Trace::Step& step_;
    const Node& node_;
    OperatorRows rows_;
    std::map<const Node*, std::size_t> rowOfNode_;
};

class TrickSteps : public Recording::Steps {
public:
    TrickSteps(std::shared_ptr<const Trace> trace, std::optional<Mask> shouldBe)
        : trace_(std::move(trace)), shouldBe_(shouldBe) {
        // Each operator's rows are much the same at every turn, so a few turns tell the room.
        std::map<const Node*, int> seen;
        room_ = {.mostLines = static_cast<int>(inputRowsOf(*trace_).size()),
                 .width = trace_->trick.width(),
                 .switches = trace_->trick.switches > 0};
        for (int i = 0; i < operators(); ++i) {
            if (++seen[trace_->steps[i].node] > 2 * kTurnsShown) continue;
            const OperatorRows rows = RowsOfStep(*trace_, i).rows();
            room_.mostLines = std::max(room_.mostLines, static_cast<int>(rows.size()));
            room_.beyond = room_.beyond || std::ranges::any_of(rows, [](const OperatorRow& row) {
                               return row.typeBits > 0;
                           });
        }
        if (shouldBe_) ++room_.mostLines;
    }

    int size() const override { return 1 + operators() + (trace_->error ? 1 : 0); }

    StepInfo info(int step, StepSize size) const override {
        if (step == 0 || step > operators()) return {};
        const Op op = trace_->steps[step - 1].node->arithmetic();
        const bool ripples =
            trace_->trick.switches > 0
                ? std::ranges::count(trace_->tree.nodes(), Op::Negate, &Node::op) > 0
                : op == Op::Negate || op == Op::Add || op == Op::Subtract;
        return {.endsStep = size == StepSize::Operator || step == operators() ||
                            trace_->steps[step].first == step,
                .motion = ripples       ? StepInfo::Motion::Ripple
                          : isShift(op) ? StepInfo::Motion::Slide
                                        : StepInfo::Motion::Short};
    }

    Snapshot snapshot(int step, const SnapshotOptions& options) const override {
        if (options.asked) return question();
        const int done = std::min(step, operators());
        Snapshot snapshot{.source = {linesOf(trace_->tree.text())},
                          .operators = room_,
                          .variables = variablesAfter(done)};
        snapshot.operators.lines =
            done > 0 ? RowsOfStep(*trace_, done - 1).rows() : inputRowsOf(*trace_);
        if (step > done) {
            snapshot.source.lit = spanOf(trace_->error->place);
            snapshot.source.marked = {snapshot.source.lit->line};
            snapshot.sentence = {
                Msg::tr("The trick stops here:"),
                describeRunError(*trace_->error, trace_->error->place.in(trace_->tree.text()))};
        } else if (step > 0) {
            const Trace::Step& last = trace_->steps[step - 1];
            snapshot.source.lit = spanOf(last.node->place);
            snapshot.sentence = describeOperation(last, trace_->tree, trace_->trick.type);
            if (step + 1 == size() && last.turn >= 0 && last.node->type == kBool &&
                last.result == 0)
                snapshot.sentence = endOfLoop(snapshot.variables);
        } else {
            snapshot.sentence = {
                snapshot.operators.lines.empty()
                    ? Msg::tr("This code has no input.")
                    : Msg::tr("Click a bit to flip it, or type a number."),
                operators() > 0 ? Msg::tr("Then step through the operators.") : ""};
        }
        if (shouldBe_ && step + 1 == size())
            snapshot.operators.lines.push_back(rowOf(trace_->trick, Msg::tr("should be"),
                                                     *shouldBe_, trace_->trick.type,
                                                     RowKind::Answer));
        return snapshot;
    }

private:
    int operators() const { return static_cast<int>(trace_->steps.size()); }

    /// The inputs, and an empty row for the result.
    Snapshot question() const {
        Snapshot snapshot{.source = {linesOf(trace_->tree.text())}, .operators = room_};
        snapshot.operators.lines = inputRowsOf(*trace_);
        snapshot.operators.lines.push_back(
            {operators() > 0 ? shortLabel(trace_->tree, *trace_->steps.back().node) : "=", 0,
             RowKind::Answer});
        return snapshot;
    }

    /// As far as its first line goes.
    Span spanOf(TextRange place) const {
        const std::string& text = trace_->tree.text();
        const int lineStart =
            place.start == 0 ? 0 : static_cast<int>(text.rfind('\n', place.start - 1) + 1);
        const std::string part = place.in(text);
        return {place.lineIn(text), place.start - lineStart,
                static_cast<int>(std::min(part.find('\n'), part.size()))};
    }

    /// Those that have been assigned.
    std::vector<VariableValue> variablesAfter(int steps) const {
        std::map<int, Mask> values;
        for (const Trace::Step& step : std::span(trace_->steps).first(steps)) {
            if (step.node->op == Op::Assign)
                values[trace_->tree.nodes()[step.node->left].variable] = step.result;
        }
        std::vector<VariableValue> shown;
        for (const auto& [variable, value] : values) {
            const Declaration& declared = trace_->tree.variables()[variable];
            shown.push_back({declared.name, declared.type.decimal(value)});
        }
        return shown;
    }

    std::shared_ptr<const Trace> trace_;
    std::optional<Mask> shouldBe_;
    Operators room_;
};

}  // namespace

Mask Trick::valueOf(const Declaration& input) const {
    const auto given = inputs.find(input.name);
    if (given != inputs.end()) return input.type.convert(given->second);
    const bool isIndex = input.name.size() == 1 &&
                         std::string_view("ijkn").find(input.name[0]) != std::string_view::npos;
    const bool isSecond = input.name == "y" || input.name == "b";
    return input.type.convert((isIndex    ? 3
                               : isSecond ? 0b00111010
                                          : 0b01101100) &
                              lowBits(width()));
}

std::variant<SyntaxTree, SyntaxError> parseTrick(std::string_view code, IntType type) {
    return SyntaxTree::parse(code, {.typeOfNewNames = type});
}

Trace::Trace(Trick source, SyntaxTree parsed) : trick(std::move(source)), tree(std::move(parsed)) {
    std::vector<Mask> values;
    for (const Declaration& variable : tree.variables())
        values.push_back(variable.isInput ? trick.valueOf(variable) : 0);
    Tracer tracer(*this, values);
    Evaluator evaluator(tree, values, &tracer);
    result = evaluator.run();
    error = evaluator.error();
}

std::shared_ptr<const Trace> traceOf(const Trick& trick) {
    auto parsed = parseTrick(trick.code, trick.type);
    auto* tree = std::get_if<SyntaxTree>(&parsed);
    return tree != nullptr ? std::make_shared<const Trace>(trick, std::move(*tree)) : nullptr;
}

std::shared_ptr<const Execution> executionOf(std::shared_ptr<const Trace> trace,
                                             std::optional<Mask> shouldBe) {
    return std::make_shared<Recording>(std::make_shared<TrickSteps>(std::move(trace), shouldBe));
}

OperatorRows everyRowOf(const Trace& trace) {
    OperatorRows rows = inputRowsOf(trace);
    for (const Trace::Step& step : trace.steps)
        rows.push_back(rowOf(trace.trick, shortLabel(trace.tree, *step.node), step.result,
                             step.node->type, RowKind::Result));
    return rows;
}

}  // namespace bitqueens
