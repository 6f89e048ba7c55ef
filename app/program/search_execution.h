// The executions of the eight-line search: ours, and what the two kinds have in common.
#pragma once

#include "program/execution.h"
#include "program/listing.h"

namespace bitqueens {

/// A run of the skeleton in search_program.h. Its accessors mean what those of `Search` do.
class SearchExecution : public Execution {
public:
    Snapshot snapshot(const SnapshotOptions& options) const override;
    bool hasPaths() const override { return true; }

    virtual Instruction instruction() const = 0;
    virtual int depth() const = 0;
    virtual Frame frame(int k) const = 0;
    virtual Mask freeSquares(int k) const = 0;
    virtual Step step() const = 0;
    /// The arguments of the call that placing the present `p` leads to.
    virtual Masks nextMasks() const = 0;

    const Board& board() const { return *board_; }
    BitOrder bit0() const { return bit0_; }

protected:
    SearchExecution(const Board& board, BitOrder bit0)
        : board_(std::make_shared<const Board>(board)), bit0_(bit0) {}

    static StepInfo infoOf(Instruction at, int depth, bool endsStep, bool noFreeSquare);
    virtual Listing listing(const Notation& notation) const = 0;
    virtual Drift drift(Role mask) const = 0;
    /// Adds the sentence, the operators, and whatever else only this kind knows.
    virtual void describe(Snapshot& snapshot, const Listing& listing,
                          const SnapshotOptions& options) const = 0;

private:
    BoardState boardState(const Listing& code, const Notation& notation) const;

    /// Shared, since an execution is often copied.
    std::shared_ptr<const Board> board_;
    BitOrder bit0_;
};

/// Finds how `advance` moves bits by passing single ones through it. For an odd program that is
/// only a guess, so check it against the real masks.
Drift probeDrift(Role mask, const std::function<Mask(Masks, Mask p)>& advance);
/// Wide enough for that: no edge and no `& all` gets in the way.
inline constexpr int kProbeBoardSize = 16;

/// The library's `Search`.
class TaughtExecution final : public SearchExecution {
public:
    explicit TaughtExecution(const Board& board, Rules rules = {})
        : SearchExecution(board, rules.bit0), search_(board, rules), hasBlocks_(hasBlocks(board)) {}

    std::unique_ptr<Execution> clone() const override {
        return std::make_unique<TaughtExecution>(*this);
    }
    StepInfo info(StepSize size) const override { return infoAt(search_, size); }
    Position position() const override { return search_.position(); }
    bool atEnd() const override { return search_.atEnd(); }
    bool isBefore(const Execution& other) const override {
        return search_.isBefore(static_cast<const TaughtExecution&>(other).search_);
    }
    bool jumpTo(const Position& position) override { return search_.jumpTo(position); }
    void walk(StepSize size, const std::function<bool(const StepInfo&)>& visit) override;
    bool skip(Count ticks, Tally& tally) override;
    Path branches() const override { return search_.branches(); }

    Instruction instruction() const override { return search_.instruction(); }
    int depth() const override { return search_.depth(); }
    Frame frame(int k) const override { return search_.frame(k); }
    Mask freeSquares(int k) const override { return search_.freeSquares(k); }
    Step step() const override { return search_.step(); }
    Masks nextMasks() const override;

private:
    bool nextOperator() override { return search_.forward(); }
    bool previousOperator() override { return search_.back(); }
    Listing listing(const Notation& notation) const override;
    Drift drift(Role mask) const override;
    void describe(Snapshot& snapshot, const Listing& listing,
                  const SnapshotOptions& options) const override;
    StepInfo infoAt(const Search& search, StepSize size) const;

    Search search_;
    bool hasBlocks_;
};

}  // namespace bitqueens
