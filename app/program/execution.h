// The one interface between programs and views.
#pragma once

#include <atomic>
#include <functional>
#include <memory>

#include "program/notation.h"
#include "program/snapshot.h"

namespace bitqueens {

/// What playback needs to know of the step just made. Unlike a snapshot, it costs next to nothing.
struct StepInfo {
    enum class Motion { Short, Call, Slide, Ripple };

    /// The number of calls above the present one.
    int depth = 0;
    /// Whether a step of the size asked for ends here.
    bool endsStep = true;
    /// The timeline counts ticks: a search's calls, or every step of a recording.
    bool tick = false;
    /// The last tick has come to something worth showing, such as its free squares.
    bool outcome = false;
    bool solution = false;
    bool deadEnd = false;
    /// How much there is to animate.
    Motion motion = Motion::Short;
};

/// The ticks and the solutions up to and including some step.
struct Tally {
    Count ticks = 0;
    Count solutions = 0;

    void add(const StepInfo& step) {
        ticks += step.tick ? 1 : 0;
        solutions += step.solution ? 1 : 0;
    }
    void remove(const StepInfo& step) {
        ticks -= step.tick ? 1 : 0;
        solutions -= step.solution ? 1 : 0;
    }
    bool operator==(const Tally&) const = default;
};

struct SnapshotOptions {
    Notation notation{};
    /// A large step covers several operators, so this decides what is lit and what is said.
    StepSize stepSize = StepSize::Line;
    /// Whether the first step may invite a click on the board.
    bool editable = false;
    /// The solutions counted so far, if known.
    std::optional<Count> found;
    /// What an open question asks for. It is lit, and not given away.
    std::optional<Instruction> asked;

    bool operator==(const SnapshotOptions&) const = default;
};

/// A program on its input, paused just after a step. It starts at `Position{}`, its ticks are at
/// `Instruction::Enter`, and a jump to `Instruction::Finish` goes to its end.
class Execution {
public:
    virtual ~Execution() = default;
    virtual std::unique_ptr<Execution> clone() const = 0;

    virtual Snapshot snapshot(const SnapshotOptions& options) const = 0;
    virtual StepInfo info(StepSize size) const = 0;
    virtual Position position() const = 0;
    virtual bool atEnd() const = 0;
    /// `other` is a step of the same run.
    virtual bool isBefore(const Execution& other) const = 0;

    /// These three return false, and do not move, if there is no such step.
    bool forward(StepSize size = StepSize::Operator);
    bool back(StepSize size = StepSize::Operator);
    virtual bool jumpTo(const Position& position) = 0;

    /// Goes forward by operators until `visit` returns false, or to the end.
    virtual void walk(StepSize size, const std::function<bool(const StepInfo&)>& visit);
    /// Goes to the tick that many ticks on, or else to the end, and returns which.
    virtual bool skip(Count ticks, Tally& tally);
    /// Goes on to where the present tick is best seen.
    void runToOutcome(Tally* tally = nullptr);

    /// Whether a position's path is the columns of the queens, so that the calls form a tree.
    virtual bool hasPaths() const { return false; }
    /// If so, the columns that the present call tries, in its order.
    virtual Path branches() const { return {}; }
    /// And the columns of the queens above it.
    Path queens() const;

protected:
    Execution() = default;
    Execution(const Execution&) = default;
    Execution& operator=(const Execution&) = default;

    virtual bool nextOperator() = 0;
    virtual bool previousOperator() = 0;
};

/// Where the call under these queens is best seen. Nothing if the search never makes that call.
std::optional<Position> outcomeOfCall(const Execution& search, const Path& queens);

/// An execution whose steps were all worked out beforehand.
class Recording final : public Execution {
public:
    static constexpr int kMostSteps = 0xFFFF;

    /// What a recording plays. Step 0 is the start.
    class Steps {
    public:
        virtual ~Steps() = default;
        /// From 1 to kMostSteps.
        virtual int size() const = 0;
        /// Its `tick` and `outcome` are not read.
        virtual StepInfo info(int step, StepSize size) const = 0;
        virtual Snapshot snapshot(int step, const SnapshotOptions& options) const = 0;
    };

    explicit Recording(std::shared_ptr<const Steps> steps) : steps_(std::move(steps)) {}
    static Position positionOf(int step) {
        return step > 0 ? Position{{step}, Instruction::Enter} : Position{};
    }

    std::unique_ptr<Execution> clone() const override { return std::make_unique<Recording>(*this); }
    Snapshot snapshot(const SnapshotOptions& options) const override {
        return steps_->snapshot(step_, options);
    }
    StepInfo info(StepSize size) const override;
    Position position() const override { return positionOf(step_); }
    bool atEnd() const override { return step_ + 1 == steps_->size(); }
    bool isBefore(const Execution& other) const override {
        return step_ < static_cast<const Recording&>(other).step_;
    }
    bool jumpTo(const Position& position) override;

private:
    bool nextOperator() override { return jumpTo(positionOf(step_ + 1)); }
    bool previousOperator() override { return step_ > 0 && jumpTo(positionOf(step_ - 1)); }

    std::shared_ptr<const Steps> steps_;
    int step_ = 0;
};

/// Totals and tick numbers. It keeps checkpoints at an even stride, say at every 64th tick, and any
/// other tick is a short walk from one. When the list is full, the stride doubles and half of it
/// goes.
class ExecutionIndex {
public:
    static constexpr std::size_t kDefaultCheckpoints = 1 << 17;

    explicit ExecutionIndex(const Execution& execution,
                            std::size_t mostCheckpoints = kDefaultCheckpoints);

    /// Walks on until it covers that many ticks, the execution ends, or `stop` is set.
    void extend(Count ticks, const std::atomic<bool>* stop = nullptr);

    bool complete() const { return complete_; }
    /// What the index covers: the totals, once it is complete.
    Tally known() const { return known_; }
    /// Counted from 1. Null outside the known part.
    std::unique_ptr<Execution> atTick(Count tick) const;
    /// The solutions counted up to that tick.
    Count solutionsBefore(Count tick) const;
    /// Nothing outside the known part.
    std::optional<Tally> tallyAt(const Execution& execution) const;

private:
    struct Checkpoint {
        /// Where its path starts in `paths_`.
        std::size_t start = 0;
        Count solutions = 0;
    };

    void record(const Execution& execution);
    void thinOut();
    Tally moveToCheckpoint(Execution& execution, std::size_t checkpoint) const;
    Tally moveToTick(Execution& execution, Count tick) const;

    /// At the last tick covered, or at the end. Copies of the index share it, so it never moves.
    std::shared_ptr<const Execution> frontier_;
    bool complete_ = false;
    Tally known_;
    std::size_t mostCheckpoints_;
    Count stride_ = 1;
    std::vector<Checkpoint> checkpoints_;
    std::vector<std::uint16_t> paths_;
};

}  // namespace bitqueens
