#pragma once

#include <bitqueens/explain.h>
#include <bitqueens/heat.h>
#include <bitqueens/search.h>

#include <QTimer>

#include "live_count.h"

namespace bitqueens {

/// What Explore knows of the counted board beyond its count. It works only while it is active,
/// and forgets everything the moment the board changes.
class Explorer : public QObject {
    Q_OBJECT

public:
    struct Findings {
        std::optional<Heat> heat;
        /// Set in place of the heat map where that would take long, until it is asked for.
        std::optional<double> heatSeconds;
        /// One solution of a board that is too large to count.
        std::optional<Path> example;
        std::optional<PlainReason> reason;
        std::optional<Board> obstacle;
        std::optional<std::vector<Square>> rescues;
    };

    explicit Explorer(LiveCount& count);

    void setActive(bool active);
    const Findings& findings() const { return findings_; }
    bool busy() const { return busy_; }
    /// Only once the work has lasted long enough to be noticed.
    std::optional<Progress> progress() const { return progress_; }
    bool stopped() const { return stopped_; }
    void stop();
    /// Takes up what was stopped, or makes a heat map however long that needs.
    void proceed();

    /// The count after `board` is made from the present one, if the heat map tells it.
    std::optional<Count> foresee(const Board& board) const;

signals:
    void changed();

private:
    enum class Task { None, Heat, Example, Explanation };

    Task taskNeeded() const;
    void follow();
    void start(bool howeverLong);
    void findHeat(const Job::Run& run, const Board& board, bool howeverLong);
    void findExample(const Job::Run& run, const Board& board);
    void findExplanation(const Job::Run& run, const Board& board);
    /// From the job's thread.
    void publish(const Job::Run& run, std::function<void(Findings&)> add);

    LiveCount& count_;
    Board board_;
    bool active_ = false;
    Task task_ = Task::None;
    Findings findings_;
    bool busy_ = false;
    bool stopped_ = false;
    std::optional<Progress> progress_;
    Stopwatch clock_;
    QTimer noticeable_;
    Job job_;
};

}  // namespace bitqueens
