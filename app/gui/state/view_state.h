#pragma once

#include <bitqueens/count.h>
#include <bitqueens/search.h>

#include <QObject>

#include "program/comparison.h"
#include "program/execution.h"

namespace bitqueens {

/// A board, and the program by which it is searched.
struct ViewState {
    Board board;
    Rules rules;
    /// A typed one, which takes the place of the taught search.
    std::optional<SearchProgram> program;
    /// Set if this is the board on which that program first goes wrong.
    std::shared_ptr<const Comparison> comparison;

    /// An execution that is no search of ours takes the place of all the above.
    std::shared_ptr<const Execution> recording;

    /// Quick on any board: a typed program is run only through its first calls.
    std::unique_ptr<Execution> execution() const;
    /// The same, but a typed program is run as far as it may go. Null if it is stopped.
    std::unique_ptr<Execution> wholeExecution(const std::atomic<bool>* stop) const;

    /// Whether it is some other search than the taught one, so that its count may be wrong.
    bool isAltered() const { return program || rules.fault != Fault::None; }
    /// The side of bit 0 may change what an altered search finds, but not what ours does.
    bool findsTheSameAs(const ViewState& other) const {
        return board == other.board && program == other.program &&
               (rules == other.rules || (!isAltered() && !other.isAltered()));
    }
    bool operator==(const ViewState&) const = default;
};

/// What that search arrives at, right or wrong. Nothing if it is stopped, or if it is a typed
/// program that cannot be run to its end.
std::optional<Count> countOf(const ViewState& shown, const CountOptions& options);

/// The one place that says what the window shows.
class ViewStateModel : public QObject {
    Q_OBJECT
public:
    const ViewState& operator*() const { return shown_; }
    const ViewState* operator->() const { return &shown_; }

    /// The search starts again, at `place` if it ever comes there.
    void show(const ViewState& shown, const Position& place = {}) {
        shown_ = shown;
        emit changed(place);
    }

signals:
    void changed(const bitqueens::Position& place);

private:
    ViewState shown_;
};

/// What has been found out about the board on show. Once something else is on show it reads as
/// empty, so that an old result cannot be seen, in whatever order the signals arrive.
template <class Results>
class CachedResult {
public:
    explicit CachedResult(const ViewStateModel& viewState) : viewState_(viewState) {}

    bool isCurrent() const { return key_.findsTheSameAs(*viewState_); }
    const Results& operator*() const { return isCurrent() ? results_ : none_; }
    const Results* operator->() const { return &**this; }
    Results& edit() {
        if (!isCurrent()) results_ = {};
        key_ = *viewState_;
        return results_;
    }

private:
    const ViewStateModel& viewState_;
    ViewState key_;
    Results results_{};
    const Results none_{};
};

}  // namespace bitqueens
