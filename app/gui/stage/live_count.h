#pragma once

#include <bitqueens/estimate.h>

#include <map>

#include "job.h"
#include "on_show.h"
#include "progress.h"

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
        /// Set where the count was judged too long to start unasked.
        std::optional<double> secondsToCount;
        std::optional<Estimate> estimate;
        /// The count before the last edit, if that was known and the size is the same.
        std::optional<Count> previous;
        /// Only once a count has lasted long enough to be noticed.
        std::optional<Progress> progress;
    };

    explicit LiveCount(const OnShow& onShow);

    const Known* operator->() const { return &*known_; }
    /// The count of an open board of this size, if known.
    std::optional<Count> withNothingBlocked() const;

    void setPrevious(std::optional<Count> previous);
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
    void makeCount(const Job::Run& run, const Shown& shown);

    const OnShow& onShow_;
    Keyed<Known> known_{onShow_};
    std::map<int, Count> openCounts_;
    Job job_{[this] { stop(); }};
};

}  // namespace bitqueens
