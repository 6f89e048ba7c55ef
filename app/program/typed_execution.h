#pragma once

#include "program/interpreter.h"
#include "program/search_execution.h"

namespace bitqueens {

struct Comparison;

Drift driftOf(const SearchProgram& program, Role mask);

/// Steps a typed program, a box at a time. If the program had to be stopped, it ends where it was.
class TypedExecution final : public SearchExecution {
public:
    /// The comparison is shown at the step that it is of.
    explicit TypedExecution(std::shared_ptr<const TypedRun> run,
                            std::shared_ptr<const Comparison> comparison = {});

    std::unique_ptr<Execution> clone() const override {
        return std::make_unique<TypedExecution>(*this);
    }
    StepInfo info(StepSize size) const override;
    Position position() const override;
    bool atEnd() const override;
    void walk(StepSize size, const std::function<bool(const StepInfo&)>& visit) override;
    bool isBefore(const Execution& other) const override;
    bool jumpTo(const Position& position) override;
    Path branches() const override;

    Instruction instruction() const override { return at_; }
    int depth() const override { return static_cast<int>(calls_.size()) - 1; }
    Frame frame(int k) const override;
    Mask freeSquares(int k) const override { return calls_[k].trace.pos; }
    Step step() const override;
    Masks nextMasks() const override { return calls_.back().present().next; }

    const TypedRun& run() const { return *run_; }
    /// Why it stops here, if this is the last step of a program that was stopped.
    std::optional<Halt> halt() const { return atEnd() ? run_->halt : std::nullopt; }

private:
    struct Call {
        Masks masks;
        CallTrace trace;
        /// From 0. Once the loop has ended, the number of turns.
        int turn = 0;

        const CallTrace::Turn& present() const { return trace.turns.at(turn); }
        Mask posBeforeTurn() const { return turn > 0 ? trace.turns[turn - 1].rest : trace.pos; }
    };

    bool nextOperator() override;
    bool previousOperator() override;
    Listing listing(const Notation& notation) const override;
    Drift drift(Role mask) const override { return driftOf(run_->interpreter.program(), mask); }
    void describe(Snapshot& snapshot, const Listing& listing,
                  const SnapshotOptions& options) const override;

    void enter(Masks masks);
    void goToLastStepOfCall();
    bool walkTo(const Position& position);
    int columnOf(const CallTrace::Turn& turn) const;
    /// As the box that has just been worked out saw them.
    Variables variables() const;

    std::shared_ptr<const TypedRun> run_;
    std::shared_ptr<const Comparison> comparison_;
    std::vector<Call> calls_;
    Instruction at_ = Instruction::Start;
};

}  // namespace bitqueens
