#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <functional>
#include <memory>
#include <optional>

#include "gui/common/job.h"
#include "gui/state/view_state.h"
#include "program/execution.h"

namespace bitqueens {

/// An execution and its clock. Long moves run in slices between events, so each can be stopped.
class Playback : public QObject {
    Q_OBJECT

public:
    /// Speeds run from 0, a step every two seconds, to this one, which is flat out.
    static constexpr int kFastest = 40;
    /// Infinite when flat out.
    static double stepsPerSecond(int speed);

    explicit Playback(const ViewStateModel& viewState);

    /// Out of view, a new search is not indexed, which leaves the cores to the count.
    void setInView(bool inView);

    const Execution& execution() const { return *execution_; }
    Position position() const { return execution_->position(); }
    /// Of the present step. The step size and the solutions found are filled in here.
    std::shared_ptr<const Snapshot> snapshot(SnapshotOptions options) const;
    /// The animation runs from this one to `snapshot` as `phase()` goes from 0 to 1.
    std::shared_ptr<const Snapshot> snapshotBefore(const SnapshotOptions& options) const;
    double phase() const { return phase_; }
    /// Unknown after a jump into a part that the index does not cover.
    std::optional<Tally> tally() const { return tally_; }
    /// Null after a reset, until the search has been in view for a moment.
    std::shared_ptr<const ExecutionIndex> index() const { return index_; }
    bool indexing() const;
    /// Playing, or on the way to a far step.
    bool running() const { return playing_ || move_.has_value(); }

    StepSize stepSize() const { return stepSize_; }
    void setStepSize(StepSize size);
    int speed() const { return speed_; }
    void setSpeed(int speed);

    void play();
    /// Plays the last few queens before `place`, and pauses there.
    void playInto(const Position& place);
    void pause();
    void stepForward();
    void stepBack();
    void toStart();
    /// To the end of the search, or of its known part if it is too large to index.
    void toEnd();
    void seekTick(Count tick);
    void jumpTo(const Position& place);
    /// The same, but with motion if `place` is near.
    void animateTo(const Position& place);
    /// Animates the present step again.
    void replayStep();
    /// One step, forward or back, that does not pass `goal`.
    void stepTowards(const Position& goal);
    /// As in a debugger: past an inner call, and out of the present one.
    void stepOver();
    void stepOut();
    void toNextDeadEnd();

signals:
    /// The search stands somewhere else, or its tally became known.
    void moved();
    /// Only `phase()` has changed.
    void animated();
    void indexChanged();
    /// Running or not, the step size or the speed.
    void controlsChanged();

private:
    struct Move {
        bool forward = true;
        std::function<bool(const StepInfo&)> endsAt;
        /// The size of step that `endsAt` is told of.
        StepSize size = StepSize::Operator;
    };

    void restart(const Position& place);
    void buildIndex();
    /// From a typed program's first calls to its whole run, with the place unchanged.
    void carryOverTo(const Execution& whole);
    /// Null if the execution never comes there.
    std::unique_ptr<Execution> executionAt(const Position& place) const;
    Move stepMove(bool forward) const;
    void begin(std::optional<Move> move);
    void moveOnce(Move move);
    void show(std::unique_ptr<Execution> execution);
    void startAnimationHere();
    void tick();
    /// Steps until the move ends (true), or until it is time to let events in.
    bool walk(const Move& move);
    void playDueSteps(double seconds);
    void animateFor(double seconds);

    const ViewStateModel& viewState_;
    std::unique_ptr<Execution> execution_;
    std::unique_ptr<Execution> before_ = execution_->clone();
    /// Made when they are first asked for, since fast play skips most steps.
    mutable std::shared_ptr<const Snapshot> snapshot_;
    mutable std::shared_ptr<const Snapshot> snapshotBefore_;
    mutable SnapshotOptions snapshotOptions_;
    std::optional<Tally> tally_ = Tally{};
    std::shared_ptr<const ExecutionIndex> index_;
    bool inView_ = true;

    StepSize stepSize_ = StepSize::Line;
    int speed_ = 0;
    bool playing_ = false;
    std::optional<Move> move_;
    /// No move passes it.
    std::optional<Position> goal_;
    /// End was pressed before the index came, and nothing else since.
    bool endAwaitsIndex_ = false;
    double stepsDue_ = 0;
    double phase_ = 1;
    double animationSeconds_ = 1;
    QTimer timer_;
    QElapsedTimer sinceTick_;
    Job indexJob_;
};

}  // namespace bitqueens
