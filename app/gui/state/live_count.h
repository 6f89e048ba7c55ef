#pragma once

#include "analysis/heat_cache.h"
#include "gui/common/job.h"
#include "gui/state/edit_list.h"
#include "gui/state/view_state.h"

namespace bitqueens {

/// The count of what is on show, made in the background. A count that would take long is estimated,
/// and made only on request.
class LiveCount : public QObject {
    Q_OBJECT
public:
    struct Known {
        bool running = false;
        std::optional<Count> count;
        /// A typed program could not be run to its end, and so has no count.
        bool halted = false;
        /// Beside a typed program's count: the true one, if that is quickly found.
        std::optional<Count> right;
        /// Both are set where the count takes more than a moment.
        std::optional<double> secondsToCount;
        std::optional<Estimate> estimate;
        /// Only once a count has lasted long enough to be noticed.
        std::optional<Progress> progress;
    };

    LiveCount(const ViewStateModel& viewState, const HeatCache& maps);

    const Known* operator->() const { return &*known_; }
    /// The true count of any board, if it was made lately or a kept heat map tells it.
    std::optional<Count> recall(const Board& board) const;

    /// Before the edit is shown. With no `before` there is nothing to compare it with.
    void noteEdit(const std::optional<Board>& before, const Board& after);
    /// The board before the edit that led to the one on show, if its size was the same.
    std::optional<Board> boardBeforeEdit() const;
    const EditList& edits() const { return edits_; }

    /// For a count of the present board that was found in some other way.
    void settle(Count count);
    void stop();
    void countExactly() { start(true); }

signals:
    void changed();

private:
    void start(bool howeverLong);
    /// Both run on the job's thread.
    void makeEstimate(const Job::Run& run, const Board& board, double secondsToCount);
    void makeCount(const Job::Run& run, const ViewState& shown);

    const ViewStateModel& viewState_;
    const HeatCache& maps_;
    CachedResult<Known> known_{viewState_};
    RecentCache<Board, Count, HeatCache::kMostMaps> counts_;
    /// Of counts too long to start unasked, by the board with its pins' attacks blocked.
    RecentCache<Board, Known, HeatCache::kMostMaps> estimates_;
    EditList edits_;
    std::optional<Board> beforeEdit_;
    Board afterEdit_;
    Job job_{[this] { stop(); }};
};

}  // namespace bitqueens
