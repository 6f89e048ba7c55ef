#include "gui/state/playback.h"

#include <QDeadlineTimer>
#include <algorithm>
#include <cmath>
#include <limits>

namespace bitqueens {
namespace {

constexpr int kTickMilliseconds = 16;
constexpr int kSliceMilliseconds = 8;
constexpr int kStepsBetweenClockReads = 2048;
/// Any shorter motion would only flicker.
constexpr double kShortestAnimation = 0.08;
/// The index is shown after each stage. The first covers 13×13, the last 15×15.
constexpr Count kIndexStages[] = {5'000'000, 30'000'000, 180'000'000};

/// A queen's coming or going has up to five phases to show; any other step has one.
double naturalSeconds(const Execution& before, const Execution& after, StepSize size) {
    using enum StepInfo::Motion;
    const StepInfo from = before.info(size);
    const StepInfo to = after.info(size);
    if (size >= StepSize::Queen && after.hasPaths()) return 1.1;
    if (to.motion == Ripple) return 1.8;
    if (to.motion == Slide) return 0.8;
    const bool many = size == StepSize::Line && (from.motion == Call || to.motion == Call);
    return many || from.depth != to.depth ? 0.8 : 0.4;
}

}  // namespace

double Playback::stepsPerSecond(int speed) {
    return speed >= kFastest ? std::numeric_limits<double>::infinity() : std::exp2(speed / 3.0) / 2;
}

Playback::Playback(const ViewStateModel& viewState)
    : viewState_(viewState), execution_(viewState->execution()) {
    connect(&viewState, &ViewStateModel::changed, this, &Playback::restart);
    timer_.setInterval(kTickMilliseconds);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
}

std::shared_ptr<const Snapshot> Playback::snapshot(SnapshotOptions options) const {
    options.stepSize = stepSize_;
    if (tally_) options.found = tally_->solutions;
    if (!snapshot_ || options != snapshotOptions_) {
        snapshot_ = std::make_shared<const Snapshot>(execution_->snapshot(options));
        snapshotOptions_ = std::move(options);
    }
    return snapshot_;
}

std::shared_ptr<const Snapshot> Playback::snapshotBefore(const SnapshotOptions& options) const {
    if (phase_ >= 1) return snapshot(options);
    if (!snapshotBefore_)
        snapshotBefore_ = std::make_shared<const Snapshot>(before_->snapshot(options));
    return snapshotBefore_;
}

std::unique_ptr<Execution> Playback::executionAt(const Position& place) const {
    std::unique_ptr<Execution> there = execution_->clone();
    return there->jumpTo(place) ? std::move(there) : nullptr;
}

void Playback::restart(const Position& place) {
    std::unique_ptr<Execution> start = viewState_->execution();
    start->jumpTo(place);
    index_.reset();
    show(std::move(start));
    inView_ ? buildIndex() : indexJob_.cancel();
    emit indexChanged();
}

void Playback::setInView(bool inView) {
    if (std::exchange(inView_, inView) != inView && inView && !index_) buildIndex();
}

void Playback::buildIndex() {
    indexJob_.start([this, shown = *viewState_](const Job::Run& run) {
        const std::shared_ptr<const Execution> start = shown.wholeExecution(run.stop());
        if (!start) return;
        if (shown.program) run.post([this, start] { carryOverTo(*start); });
        ExecutionIndex index(*start);
        for (const Count ticks : kIndexStages) {
            index.extend(ticks, run.stop());
            if (*run.stop()) return;
            run.post([this, copy = std::make_shared<const ExecutionIndex>(index)] {
                index_ = copy;
                emit indexChanged();
                if (endAwaitsIndex_) toEnd();
                if (tally_) return;
                tally_ = index_->tallyAt(*execution_);
                emit moved();
            });
            if (index.complete()) return;
        }
    });
}

void Playback::carryOverTo(const Execution& whole) {
    for (std::unique_ptr<Execution>* execution : {&execution_, &before_}) {
        const Position place = (*execution)->position();
        *execution = whole.clone();
        (*execution)->jumpTo(place);
    }
    snapshot_.reset();
    emit moved();
}

bool Playback::indexing() const {
    return !index_ ||
           (!index_->complete() && index_->known().ticks < std::ranges::max(kIndexStages));
}

void Playback::setStepSize(StepSize size) {
    stepSize_ = size;
    move_.reset();
    emit controlsChanged();
}

void Playback::setSpeed(int speed) {
    speed_ = std::clamp(speed, 0, kFastest);
    stepsDue_ = std::min(stepsDue_, 1.0);
    emit controlsChanged();
}

void Playback::play() {
    if (execution_->atEnd()) toStart();
    playing_ = true;
    stepsDue_ = 1;
    begin(std::nullopt);
}

void Playback::playInto(const Position& place) {
    constexpr int kLeadIn = 12;
    std::unique_ptr<Execution> from = executionAt(place);
    if (!from) return;
    for (int i = 0; i < kLeadIn; ++i) {
        from->back(StepSize::Queen);
        // An earlier solution on the way would be taken for this one.
        if (from->info(StepSize::Queen).solution) {
            from->forward();
            break;
        }
    }
    show(std::move(from));
    setStepSize(StepSize::Queen);
    goal_ = place;
    play();
}

void Playback::pause() {
    endAwaitsIndex_ = false;
    goal_.reset();
    playing_ = false;
    move_.reset();
    phase_ = 1;
    timer_.stop();
    emit animated();
    emit controlsChanged();
}

void Playback::stepForward() {
    moveOnce(stepMove(true));
}

void Playback::stepBack() {
    moveOnce(stepMove(false));
}

void Playback::stepTowards(const Position& goal) {
    const std::unique_ptr<Execution> there = executionAt(goal);
    if (!there) return;
    pause();
    goal_ = goal;
    begin(stepMove(execution_->isBefore(*there)));
}

void Playback::stepOver() {
    moveOnce({true,
              [depth = execution_->info(stepSize_).depth](const StepInfo& at) {
                  return at.depth <= depth && at.endsStep;
              },
              std::min(stepSize_, StepSize::Line)});
}

void Playback::stepOut() {
    moveOnce({true, [depth = execution_->info(stepSize_).depth](const StepInfo& at) {
                  return at.depth < depth;
              }});
}

void Playback::toNextDeadEnd() {
    moveOnce({true, &StepInfo::deadEnd});
}

void Playback::moveOnce(Move move) {
    pause();
    begin(std::move(move));
}

void Playback::toStart() {
    jumpTo({});
}

void Playback::toEnd() {
    if (!index_) {
        pause();
        endAwaitsIndex_ = true;
    } else if (index_->complete()) {
        jumpTo({{}, Instruction::Finish});
    } else if (tally_ && tally_->ticks < index_->known().ticks) {
        seekTick(index_->known().ticks);
    }
}

void Playback::seekTick(Count tick) {
    if (!index_ || index_->known().ticks == 0) return;
    std::unique_ptr<Execution> there =
        index_->atTick(std::clamp<Count>(tick, 1, index_->known().ticks));
    there->runToOutcome();
    show(std::move(there));
}

void Playback::jumpTo(const Position& place) {
    if (std::unique_ptr<Execution> there = executionAt(place)) show(std::move(there));
}

void Playback::animateTo(const Position& place) {
    std::unique_ptr<Execution> from = execution_->clone();
    jumpTo(place);
    before_ = std::move(from);
    snapshotBefore_.reset();
    animateFor(naturalSeconds(*before_, *execution_, StepSize::Queen));
    sinceTick_.start();
    timer_.start();
}

void Playback::replayStep() {
    const Position place = position();
    if (execution_->info(stepSize_).motion == StepInfo::Motion::Short || !execution_->back())
        return;
    animateTo(place);
}

void Playback::startAnimationHere() {
    before_ = execution_->clone();
    snapshotBefore_.reset();
}

void Playback::show(std::unique_ptr<Execution> execution) {
    execution_ = std::move(execution);
    snapshot_.reset();
    startAnimationHere();
    tally_ = index_ ? index_->tallyAt(*execution_) : std::nullopt;
    if (position() == Position{}) tally_ = Tally{};
    pause();
    emit moved();
}

Playback::Move Playback::stepMove(bool forward) const {
    return {forward, &StepInfo::endsStep, stepSize_};
}

void Playback::begin(std::optional<Move> move) {
    move_ = std::move(move);
    endAwaitsIndex_ = false;
    startAnimationHere();
    sinceTick_.start();
    timer_.start();
    tick();
    emit controlsChanged();
}

void Playback::tick() {
    const double seconds = static_cast<double>(sinceTick_.restart()) / 1000;
    const bool wasRunning = running();

    if (playing_) {
        playDueSteps(seconds);
    } else if (move_) {
        const bool arrived = walk(*move_);
        if (arrived) {
            move_.reset();
            goal_.reset();
        }
        animateFor(arrived ? naturalSeconds(*before_, *execution_, stepSize_) : 0);
    }
    if (phase_ < 1) {
        phase_ = std::min(1.0, phase_ + seconds / animationSeconds_);
        emit animated();
    }
    if (!running() && phase_ >= 1) timer_.stop();
    if (running() != wasRunning) emit controlsChanged();
}

void Playback::playDueSteps(double seconds) {
    const double rate = stepsPerSecond(speed_);
    stepsDue_ = std::isinf(rate) ? rate : stepsDue_ + seconds * rate;
    if (stepsDue_ < 1) return;

    // Fast play skips frames, never steps.
    startAnimationHere();
    const QDeadlineTimer slice(kSliceMilliseconds);
    const bool arrived = walk(
        {true,
         [&](const StepInfo& at) { return at.endsStep && (--stepsDue_ < 1 || slice.hasExpired()); },
         stepSize_});
    playing_ = !execution_->atEnd() && position() != goal_;
    if (!playing_) goal_.reset();
    stepsDue_ = std::min(stepsDue_, 1.0);
    animateFor(
        arrived ? std::min(0.9 / rate, 1.5 * naturalSeconds(*before_, *execution_, stepSize_)) : 0);
}

bool Playback::walk(const Move& move) {
    const QDeadlineTimer slice(kSliceMilliseconds);
    bool outOfTime = false;
    auto goesOn = [&, steps = 0](const StepInfo& at) mutable {
        if (move.endsAt(at)) return false;
        outOfTime = ++steps % kStepsBetweenClockReads == 0 && slice.hasExpired();
        return !outOfTime;
    };
    const auto counted = [&](const StepInfo& at) {
        if (tally_) tally_->add(at);
        return goesOn(at);
    };
    Execution& execution = *execution_;
    snapshot_.reset();
    if (!move.forward) {
        do {
            if (tally_) tally_->remove(execution.info(move.size));
        } while (execution.back() && goesOn(execution.info(move.size)) &&
                 (!goal_ || position() != goal_));
    } else if (goal_) {
        // A walk tells its position only when it ends.
        while (execution.forward() && counted(execution.info(move.size)) && position() != goal_) {
        }
    } else {
        execution.walk(move.size, counted);
    }
    return !outOfTime;
}

void Playback::animateFor(double seconds) {
    animationSeconds_ = seconds;
    phase_ = seconds < kShortestAnimation || before_->position() == position() ? 1 : 0;
    emit moved();
}

}  // namespace bitqueens
