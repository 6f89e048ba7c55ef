#include "playback.h"

#include <QDeadlineTimer>
#include <algorithm>
#include <cmath>
#include <limits>

#include "search_tree.h"

#include "listing.h"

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
double naturalSeconds(const Search& from, const Search& to, StepSize size) {
    if (size >= StepSize::Queen) return 1.1;
    if (to.instruction() == Instruction::Negate) return 1.8;  // the carry ripples
    const auto isCall = [](const Search& at) { return at.instruction() == Instruction::NextRow; };
    const bool many = size == StepSize::Line && (isCall(from) || isCall(to));
    return many || from.depth() != to.depth() ? 0.8 : 0.4;
}

}  // namespace

double Playback::stepsPerSecond(int speed) {
    return speed >= kFastest ? std::numeric_limits<double>::infinity() : std::exp2(speed / 3.0) / 2;
}

Playback::Playback(const OnShow& onShow) : onShow_(onShow), search_(onShow->search()) {
    connect(&onShow, &OnShow::changed, this,
            [this, &onShow](const Position& place) { restart(onShow->search(), place); });
    timer_.setInterval(kTickMilliseconds);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
}

void Playback::restart(Search search, const Position& place) {
    search.jumpTo(place);
    index_.reset();
    show(search);
    inView_ ? buildIndex() : indexJob_.cancel();
    emit indexChanged();
}

void Playback::setInView(bool inView) {
    if (std::exchange(inView_, inView) != inView && inView && !index_) buildIndex();
}

void Playback::buildIndex() {
    indexJob_.start([this, shown = *onShow_](const Job::Run& run) {
        const std::optional<Search> start = shown.wholeSearch(run.stop());
        if (!start) return;
        if (shown.program) run.post([this, start] { carryOverTo(*start); });
        SearchIndex index(*start);
        for (const Count calls : kIndexStages) {
            index.extend(calls, run.stop());
            if (*run.stop()) return;
            run.post([this, snapshot = std::make_shared<const SearchIndex>(index)] {
                index_ = snapshot;
                emit indexChanged();
                if (tally_) return;
                tally_ = index_->tallyAt(search_);
                emit moved();
            });
            if (index.complete()) return;
        }
    });
}

void Playback::carryOverTo(const Search& whole) {
    for (Search* search : {&search_, &before_, goal_ ? &*goal_ : nullptr}) {
        if (search == nullptr) continue;
        const Position place = search->position();
        *search = whole;
        search->jumpTo(place);
    }
    emit moved();
}

bool Playback::indexing() const {
    return !index_ ||
           (!index_->complete() && index_->known().calls < std::ranges::max(kIndexStages));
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
    if (search_.atEnd()) toStart();
    playing_ = true;
    stepsDue_ = 1;
    begin(std::nullopt);
}

void Playback::playInto(const Position& place) {
    constexpr int kLeadIn = 12;
    Search goal = search_;
    if (!goal.jumpTo(place)) return;
    Search from = goal;
    for (int i = 0; i < kLeadIn; ++i) {
        from.back(StepSize::Queen);
        // An earlier solution on the way would be taken for this one.
        if (from.instruction() == Instruction::CountSolution) {
            from.forward();
            break;
        }
    }
    show(from);
    setStepSize(StepSize::Queen);
    goal_ = goal;
    play();
}

void Playback::pause() {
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

void Playback::stepTowards(const Search& goal) {
    moveOnce({search_.isBefore(goal), [goal, size = stepSize_](const Search& at) {
                  return endsShownStep(at, size) || at == goal;
              }});
}

void Playback::stepOver() {
    moveOnce(
        {true, [depth = search_.depth(), size = std::min(stepSize_, StepSize::Line)](
                   const Search& at) { return at.depth() <= depth && endsShownStep(at, size); }});
}

void Playback::stepOut() {
    moveOnce({true, [depth = search_.depth()](const Search& at) { return at.depth() < depth; }});
}

void Playback::toNextDeadEnd() {
    moveOnce({true, [](const Search& at) {
                  return at.instruction() == Instruction::KeepBoard && at.atDeadEnd();
              }});
}

void Playback::moveOnce(Move move) {
    pause();
    begin(std::move(move));
}

void Playback::toStart() {
    jumpTo({});
}

void Playback::toEnd() {
    if (!index_) return;
    if (index_->complete()) {
        jumpTo({{}, Instruction::Finish});
    } else if (tally_ && tally_->calls < index_->known().calls) {
        seekCall(index_->known().calls);
    }
}

void Playback::seekCall(Count call) {
    if (!index_) return;
    Search search = index_->atCall(std::clamp<Count>(call, 1, index_->known().calls)).value();
    search.jumpTo(showingCall(search, search.queens()));
    show(search);
}

void Playback::jumpTo(const Position& place) {
    Search search = search_;
    if (search.jumpTo(place)) show(search);
}

void Playback::animateTo(const Position& place) {
    const Search from = search_;
    jumpTo(place);
    before_ = from;
    animateFor(naturalSeconds(before_, search_, StepSize::Queen));
    sinceTick_.start();
    timer_.start();
}

void Playback::show(const Search& search) {
    search_ = before_ = search;
    tally_ = index_ ? index_->tallyAt(search_) : std::nullopt;
    if (search_.instruction() == Instruction::Start) tally_ = Tally{};
    pause();
    emit moved();
}

Playback::Move Playback::stepMove(bool forward) const {
    return {forward, [size = stepSize_](const Search& at) { return endsShownStep(at, size); }};
}

void Playback::begin(std::optional<Move> move) {
    move_ = std::move(move);
    before_ = search_;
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
        if (arrived) move_.reset();
        animateFor(arrived ? naturalSeconds(before_, search_, stepSize_) : 0);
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
    before_ = search_;
    const QDeadlineTimer slice(kSliceMilliseconds);
    const bool arrived = walk({true, [&](const Search& at) {
                                   return endsShownStep(at, stepSize_) &&
                                          (--stepsDue_ < 1 || at == goal_ || slice.hasExpired());
                               }});
    playing_ = !search_.atEnd() && search_ != goal_;
    if (!playing_) goal_.reset();
    stepsDue_ = std::min(stepsDue_, 1.0);
    animateFor(arrived ? std::min(0.9 / rate, 1.5 * naturalSeconds(before_, search_, stepSize_))
                       : 0);
}

bool Playback::walk(const Move& move) {
    const QDeadlineTimer slice(kSliceMilliseconds);
    bool outOfTime = false;
    auto pausesAt = [&, steps = 0](const Search& at) mutable {
        if (move.endsAt(at)) return true;
        outOfTime = ++steps % kStepsBetweenClockReads == 0 && slice.hasExpired();
        return outOfTime;
    };
    if (move.forward) {
        Steps generator(search_);
        const Search* reached = &search_;
        for (const Search& at : generator) {
            reached = &at;
            if (tally_) tally_->add(at);
            if (pausesAt(at)) break;
        }
        search_ = *reached;
    } else {
        do {
            if (tally_) tally_->remove(search_);
        } while (search_.back() && !pausesAt(search_));
    }
    return !outOfTime;
}

void Playback::animateFor(double seconds) {
    animationSeconds_ = seconds;
    phase_ = seconds < kShortestAnimation || before_ == search_ ? 1 : 0;
    emit moved();
}

}  // namespace bitqueens
