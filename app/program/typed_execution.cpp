#include "program/typed_execution.h"

#include <algorithm>

#include "program/comparison.h"
#include "program/diagnosis_sentences.h"
#include "program/operator_rows.h"
#include "program/step_sentences.h"
#include "search/instruction.h"

namespace bitqueens {
namespace {

/// The steps of one turn of the loop, around the inner call.
constexpr std::array kTurnSteps = {
    Instruction::LoopTest, Instruction::LowestBit, Instruction::RemoveBit, Instruction::JoinRow,
    Instruction::ShiftLd,  Instruction::ShiftRd,   Instruction::NextRow,   Instruction::Resume};

bool isInTurn(Instruction instruction) {
    return std::ranges::count(kTurnSteps, instruction) > 0;
}

/// A line for each operator of the longest box, within what the board can spare.
int linesToUnfold(const SearchProgram& program) {
    std::ptrdiff_t most = 0;
    for (const CodeBox box : kBoxes)
        most =
            std::max(most, std::ranges::count_if(program[box].nodes(), std::not_fn(&Node::isLeaf)));
    return std::clamp(static_cast<int>(most), 4, 7);
}

}  // namespace

Drift driftOf(const SearchProgram& program, Role mask) {
    const Interpreter wide(program, Board(kProbeBoardSize), BitOrder::Right);
    const CodeBox box =
        std::array{CodeBox::Row, CodeBox::Ld, CodeBox::Rd}.at(static_cast<int>(mask));
    return probeDrift(
        mask, [&](Masks masks, Mask p) { return wide.value(box, wide.variables(0, masks, 0, p)); });
}

TypedExecution::TypedExecution(std::shared_ptr<const TypedRun> run,
                               std::shared_ptr<const Comparison> comparison)
    : SearchExecution(run->board, run->interpreter.taught().rules().bit0),
      run_(std::move(run)),
      comparison_(std::move(comparison)) {
    enter({});
}

void TypedExecution::enter(Masks masks) {
    calls_.push_back({masks, run_->interpreter.trace(static_cast<int>(calls_.size()), masks)});
}

int TypedExecution::columnOf(const CallTrace::Turn& turn) const {
    return run_->interpreter.taught().columnOfBit(bitIndex(turn.p));
}

bool TypedExecution::atEnd() const {
    return at_ == run_->end.instruction && position() == run_->end;
}

bool TypedExecution::nextOperator() {
    using enum Instruction;
    if (atEnd()) return false;
    Call& call = calls_.back();
    switch (at_) {
        case Start: at_ = Enter; break;
        case Enter: at_ = TestFull; break;
        case TestFull: at_ = call.trace.counts ? CountSolution : KeepBoard; break;
        case Resume: ++call.turn; [[fallthrough]];
        case KeepBoard: at_ = call.turn < std::ssize(call.trace.turns) ? LoopTest : LoopEnd; break;
        case NextRow:
            enter(nextMasks());
            at_ = Enter;
            break;
        case CountSolution:
        case LoopEnd:
            at_ = depth() > 0 ? Resume : Finish;
            if (at_ == Resume) calls_.pop_back();
            break;
        default: at_ = *(std::ranges::find(kTurnSteps, at_) + 1);
    }
    return true;
}

// As the base class does it, but with every call inlined.
[[gnu::flatten]] void TypedExecution::walk(StepSize size,
                                           const std::function<bool(const StepInfo&)>& visit) {
    while (TypedExecution::nextOperator() && visit(TypedExecution::info(size))) {
    }
}

bool TypedExecution::previousOperator() {
    using enum Instruction;
    Call& call = calls_.back();
    switch (at_) {
        case Start: return false;
        case Enter:
            at_ = depth() > 0 ? NextRow : Start;
            if (at_ == NextRow) calls_.pop_back();
            break;
        case TestFull: at_ = Enter; break;
        case CountSolution:
        case KeepBoard: at_ = TestFull; break;
        case LoopTest:
        case LoopEnd:
            at_ = call.turn > 0 ? Resume : KeepBoard;
            if (at_ == Resume) --call.turn;
            break;
        case Resume: enter(nextMasks()); [[fallthrough]];
        case Finish: goToLastStepOfCall(); break;
        default: at_ = *(std::ranges::find(kTurnSteps, at_) - 1);
    }
    return true;
}

void TypedExecution::goToLastStepOfCall() {
    Call& call = calls_.back();
    call.turn = static_cast<int>(call.trace.turns.size());
    at_ = call.trace.counts ? Instruction::CountSolution : Instruction::LoopEnd;
}

bool TypedExecution::jumpTo(const Position& position) {
    TypedExecution last = *this;
    last.walkTo(run_->end);
    TypedExecution there = last;
    if (position != Position{{}, Instruction::Finish} &&
        (!there.walkTo(position) || last.isBefore(there)))
        return false;
    *this = std::move(there);
    return true;
}

bool TypedExecution::walkTo(const Position& position) {
    using enum Instruction;
    const auto& [path, target] = position;
    calls_.resize(1);
    calls_.back().turn = 0;
    for (const int column : path) {
        const Path columns = branches();
        const auto turn = std::ranges::find(columns, column);
        if (turn == columns.end()) return false;
        calls_.back().turn = static_cast<int>(turn - columns.begin());
        enter(nextMasks());
    }
    // Inside the loop, the path's last queen is the one that the call above is working on.
    if (isInTurn(target) && !path.empty()) calls_.pop_back();
    if (target >= LoopEnd) goToLastStepOfCall();
    at_ = target;
    switch (target) {
        case Start:
        case Finish: return path.empty();
        case Enter:
        case TestFull: return true;
        case CountSolution: return calls_.back().trace.counts;
        case KeepBoard:
        case LoopEnd: return !calls_.back().trace.counts;
        default: return isInTurn(target) && !path.empty();
    }
}

Position TypedExecution::position() const {
    Path path(depth() + (isInTurn(at_) ? 1 : 0));
    for (std::size_t k = 0; k < path.size(); ++k) path[k] = columnOf(calls_[k].present());
    return {std::move(path), at_};
}

bool TypedExecution::isBefore(const Execution& other) const {
    // How far call k has come. The outermost call in which the two differ decides.
    const auto progress = [](const TypedExecution& run, int k) {
        const bool inInnerCall = k < run.depth();
        return std::tuple(run.calls_[k].turn, inInnerCall ? Instruction::NextRow : run.at_,
                          inInnerCall);
    };
    const auto& that = static_cast<const TypedExecution&>(other);
    for (int k = 0; k <= std::min(depth(), that.depth()); ++k) {
        if (progress(*this, k) != progress(that, k)) return progress(*this, k) < progress(that, k);
    }
    return false;
}

Path TypedExecution::branches() const {
    Path columns;
    for (const CallTrace::Turn& turn : calls_.back().trace.turns) columns.push_back(columnOf(turn));
    return columns;
}

StepInfo TypedExecution::info(StepSize size) const {
    const CallTrace& trace = calls_.back().trace;
    return infoOf(at_, depth(), endsStep(at_, size, depth(), trace.counts) || atEnd(),
                  trace.pos == 0);
}

Frame TypedExecution::frame(int k) const {
    using enum Instruction;
    const Call& call = calls_.at(k);
    const Instruction at = k < depth() ? NextRow : at_;
    Frame frame{.masks = call.masks};
    if (at >= KeepBoard)
        frame.pos = at >= RemoveBit && at <= Resume ? call.present().rest : call.posBeforeTurn();
    if (at >= LowestBit && at <= Resume) frame.p = call.present().p;
    return frame;
}

Variables TypedExecution::variables() const {
    const auto [masks, pos, p] = frame(depth());
    // The crossing off has already changed pos.
    const Mask seen =
        at_ == Instruction::RemoveBit ? calls_.back().posBeforeTurn() : pos.value_or(0);
    return run_->interpreter.variables(depth(), masks, seen, p.value_or(0));
}

Step TypedExecution::step() const {
    Step step{.instruction = at_, .k = depth()};
    if (const std::optional<CodeBox> box = boxOf(at_))
        step.result = run_->interpreter.value(*box, variables());
    if (at_ == Instruction::LoopTest) step.result = 1;
    if (at_ == Instruction::NextRow) step.result = depth() + 1;
    return step;
}

Listing TypedExecution::listing(const Notation& notation) const {
    BoxTexts texts = run_->interpreter.program().texts();
    const bool withK = mentionsK(texts) || hasBlocks(board());
    for (std::string& text : texts.values) text = notation.renamed(text);
    return skeletonOf(notation, texts, withK, run_->interpreter.maskType());
}

void TypedExecution::describe(Snapshot& snapshot, const Listing& /*listing*/,
                              const SnapshotOptions& options) const {
    const SearchProgram& program = run_->interpreter.program();
    snapshot.operators.mostLines = linesToUnfold(program);
    if (const std::optional<CodeBox> box = boxOf(at_))
        snapshot.operators.lines =
            operatorRows(run_->interpreter.treeOf(*box), variables(), options.notation);
    // Of a very long expression, the last operators are shown.
    if (OperatorRows& rows = snapshot.operators.lines;
        std::ssize(rows) > snapshot.operators.mostLines)
        rows.erase(rows.begin(), rows.end() - snapshot.operators.mostLines);
    snapshot.sentence = describeTypedStep(*this, *snapshot.board, options);
    snapshot.board->stopped = halt().has_value();
    if (!comparison_) return;
    snapshot.board->mostBitRows = comparison_->rowsOfBits();
    if (position() == comparison_->place)
        snapshot.board->discrepancy = discrepancyOf(*comparison_, program, options.notation);
}

}  // namespace bitqueens
