#include "program/interpreter.h"

namespace bitqueens {
namespace {

/// Why the board cannot show a queen at `p`, if it cannot.
std::optional<Halt> refusalOf(Mask p, Mask picked, int k, int n) {
    using enum Halt::Reason;
    if (k == n) return Halt{.reason = BelowLastRow, .box = CodeBox::Stop, .p = p};
    if (!std::has_single_bit(p) || bitIndex(p) >= n) return Halt{.reason = NotOneSquare, .p = p};
    if ((p & picked) != 0) return Halt{.reason = PickedTwice, .p = p};
    return std::nullopt;
}

class ProgramRunner {
public:
    ProgramRunner(TypedRun& run, Count budget, const std::atomic<bool>* stop)
        : run_(run), budget_(budget), stop_(stop) {}

    /// Returns false once the program has to stop.
    bool call(Masks masks) {
        const Interpreter& interpreter = run_.interpreter;
        const CallTrace trace = interpreter.trace(static_cast<int>(path_.size()), masks);
        ++run_.calls;
        if (trace.counts) ++run_.solutions;
        for (const CallTrace::Turn& turn : trace.turns) {
            path_.push_back(interpreter.taught().columnOfBit(bitIndex(turn.p)));
            if (run_.calls >= budget_ || (stop_ != nullptr && *stop_))
                return halt({}, Instruction::NextRow);
            if (!call(turn.next)) return false;
            if (trace.halt && &turn == &trace.turns.back())
                return halt(*trace.halt, Instruction::Resume);
            path_.pop_back();
        }
        return !trace.halt || halt(*trace.halt, lastStepBefore(*trace.halt));
    }

private:
    /// For a call that stops before any turn of its loop is complete.
    static Instruction lastStepBefore(const Halt& halt) {
        if (halt.reason != Halt::Reason::Undefined || halt.box > CodeBox::Pos)
            return Instruction::KeepBoard;
        return halt.box == CodeBox::Pos ? Instruction::TestFull : Instruction::Enter;
    }

    bool halt(const Halt& why, Instruction last) {
        run_.halt = why;
        run_.end = {path_, last};
        return false;
    }

    TypedRun& run_;
    Count budget_;
    const std::atomic<bool>* stop_;
    Path path_;
};

}  // namespace

Interpreter::Interpreter(SearchProgram program, const Board& board, BitOrder bit0)
    : program_(std::move(program)), taught_(board, {bit0}), maskType_(maskTypeFor(board.size())) {
    Variables start{static_cast<Mask>(board.size())};
    all_ = value(CodeBox::All, start, haltInAll_);
}

Variables Interpreter::variables(int k, Masks masks, Mask pos, Mask p) const {
    const auto n = static_cast<Mask>(taught_.size());
    const auto typed = [this](Mask mask) { return maskType_.convert(mask); };
    return {n,
            typed(all_),
            typed(masks.row),
            typed(masks.ld),
            typed(masks.rd),
            static_cast<Mask>(k),
            taught_.blocked(k),
            typed(pos),
            typed(p)};
}

Mask Interpreter::value(CodeBox box, const Variables& variables) const {
    std::optional<Halt> halt;
    Variables values = variables;
    const Mask result = value(box, values, halt);
    return halt ? 0 : result;
}

[[gnu::flatten]] Mask Interpreter::value(CodeBox box, Variables& values,
                                         std::optional<Halt>& halt) const {
    const SyntaxTree& tree = treeOf(box);
    Evaluator evaluator(tree, values);
    // In `(ld + p) * 2` only bits that have left the board overflow, and g++ drops them.
    if (box >= CodeBox::Ld) evaluator.allowOverflow();
    const Mask result = evaluator.value(tree.root());
    if (evaluator.error() && !halt) halt = Halt{Halt::Reason::Undefined, box, *evaluator.error()};
    return box == CodeBox::Stop ? kBool.convert(result) : result & lowBits(maskType_.bits);
}

CallTrace Interpreter::trace(int k, Masks masks) const {
    CallTrace trace{.halt = haltInAll_};
    Variables now = variables(k, masks);
    trace.counts = value(CodeBox::Stop, now, trace.halt) != 0 && !trace.halt;
    if (trace.counts) return trace;
    trace.pos = value(CodeBox::Pos, now, trace.halt);

    Mask picked = 0;
    for (Mask pos = trace.pos; pos != 0 && !trace.halt;) {
        now[static_cast<int>(Variable::Pos)] = maskType_.convert(pos);
        const Mask p = value(CodeBox::P, now, trace.halt);
        if (!trace.halt) trace.halt = refusalOf(p, picked, k, taught_.size());
        picked |= p;
        now[static_cast<int>(Variable::P)] = maskType_.convert(p);
        pos = value(CodeBox::CrossOff, now, trace.halt);
        now[static_cast<int>(Variable::Pos)] = maskType_.convert(pos);
        const Masks next{value(CodeBox::Row, now, trace.halt), value(CodeBox::Ld, now, trace.halt),
                         value(CodeBox::Rd, now, trace.halt)};
        if (!trace.halt) trace.turns.push_back({p, pos, next});
    }
    return trace;
}

std::shared_ptr<const TypedRun> runProgram(const SearchProgram& program, const Board& board,
                                           BitOrder bit0, const std::atomic<bool>* stop,
                                           Count budget) {
    auto run = std::make_shared<TypedRun>(TypedRun{board, {program, board, bit0}});
    ProgramRunner(*run, budget, stop).call({});
    return stop != nullptr && *stop ? nullptr : run;
}

}  // namespace bitqueens
