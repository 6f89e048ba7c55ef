#pragma once

#include <bitqueens/search_index.h>

#include <QElapsedTimer>
#include <QTimer>
#include <functional>
#include <memory>
#include <optional>

#include "job.h"
#include "on_show.h"

namespace bitqueens {

/// The search and its clock. Long moves run in slices between events, so each can be stopped.
class Playback : public QObject {
    Q_OBJECT

public:
    /// Speeds run from 0, a step every two seconds, to this one, which is flat out.
    static constexpr int kFastest = 40;
    /// Infinite when flat out.
    static double stepsPerSecond(int speed);

    explicit Playback(const OnShow& onShow);

    /// Out of view, a new search is not indexed, which leaves the cores to the count.
    void setInView(bool inView);

    const Search& search() const { return search_; }
    /// The animation runs from `before()` to `search()` as `phase()` goes from 0 to 1.
    const Search& before() const { return before_; }
    double phase() const { return phase_; }
    /// Unknown after a jump into a part that the index does not cover.
    std::optional<Tally> tally() const { return tally_; }
    /// Null after a reset, until the search has been in view for a moment.
    std::shared_ptr<const SearchIndex> index() const { return index_; }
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
    void seekCall(Count call);
    void jumpTo(const Position& place);
    /// The same, but with motion if `place` is near.
    void animateTo(const Position& place);
    /// One step, forward or back, that does not pass `goal`.
    void stepTowards(const Search& goal);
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
        std::function<bool(const Search&)> endsAt;
    };

    void restart(Search search, const Position& place);
    void buildIndex();
    /// From a typed program's first calls to its whole run, with the place unchanged.
    void carryOverTo(const Search& whole);
    Move stepMove(bool forward) const;
    void begin(std::optional<Move> move);
    void moveOnce(Move move);
    void show(const Search& search);
    void tick();
    /// Steps until the move ends (true), or until it is time to let events in.
    bool walk(const Move& move);
    void playDueSteps(double seconds);
    void animateFor(double seconds);

    const OnShow& onShow_;
    Search search_;
    Search before_ = search_;
    std::optional<Tally> tally_ = Tally{};
    std::shared_ptr<const SearchIndex> index_;
    bool inView_ = true;

    StepSize stepSize_ = StepSize::Line;
    int speed_ = 0;
    bool playing_ = false;
    std::optional<Move> move_;
    std::optional<Search> goal_;
    double stepsDue_ = 0;
    double phase_ = 1;
    double animationSeconds_ = 1;
    QTimer timer_;
    QElapsedTimer sinceTick_;
    Job indexJob_;
};

}  // namespace bitqueens
