#pragma once

#include <bitqueens/estimate.h>
#include <bitqueens/search.h>

#include <map>
#include <optional>

#include "job.h"
#include "progress.h"

namespace bitqueens {

/// The count of the present board, made in the background. It never holds an older board's.
/// A count that would take long is estimated, and made only on request.
class LiveCount : public QObject {
    Q_OBJECT

public:
    /// With a fault, the count is what the broken search itself arrives at. A count that is
    /// `known` already is not made again.
    void setBoard(const Board& board, Fault fault, std::optional<Count> known = {});
    /// What the next count is compared with.
    void setPrevious(std::optional<Count> previous);
    /// For a count of the present board that was found in some other way.
    void settle(Count count);
    void stop();
    void countExactly();

    const Board& board() const { return board_; }
    Fault fault() const { return fault_; }
    bool running() const { return running_; }
    std::optional<Count> count() const { return count_; }
    /// Set where the count was judged too long to start unasked.
    std::optional<double> secondsToCount() const { return secondsToCount_; }
    std::optional<Estimate> estimate() const { return estimate_; }
    /// The count before the last edit, if that was known and the size is the same.
    std::optional<Count> previous() const { return previous_; }
    /// The count of an open board of this size, if known.
    std::optional<Count> withNothingBlocked() const;
    /// Only once a count has lasted long enough to be noticed.
    std::optional<Progress> progress() const { return progress_; }

signals:
    void changed();

private:
    void start(bool howeverLong);
    /// Both run on the job's thread.
    void makeEstimate(const Job::Run& run, const Board& board, double secondsToCount);
    void makeCount(const Job::Run& run, const Board& board, Fault fault);

    Board board_;
    Fault fault_ = Fault::None;
    bool running_ = false;
    std::optional<Count> count_;
    std::optional<double> secondsToCount_;
    std::optional<Estimate> estimate_;
    std::optional<Count> previous_;
    std::optional<Progress> progress_;
    std::map<int, Count> openCounts_;
    Stopwatch clock_;
    Job job_;
};

}  // namespace bitqueens
