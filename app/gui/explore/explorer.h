#pragma once

#include <bitqueens/explain.h>
#include <bitqueens/heat.h>
#include <bitqueens/search.h>

#include <QTimer>

#include "live_count.h"

namespace bitqueens {

/// What Explore knows of the board on show beyond its count. It works only while it is active.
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

    Explorer(const OnShow& onShow, LiveCount& count);

    void setActive(bool active);
    const Findings& findings() const { return *findings_; }
    bool busy() const { return busy_; }
    /// Only once the work has lasted long enough to be noticed.
    std::optional<Progress> progress() const { return progress_; }
    bool stopped() const { return stopped_; }
    void stop();
    /// Takes up what was stopped, or makes a heat map however long that needs.
    void proceed();

signals:
    void changed();

private:
    enum class Task { None, Heat, Example, Explanation };

    Task taskNeeded() const;
    /// The count of the board on show, if the heat map of the board before it tells.
    std::optional<Count> foresee() const;
    void follow();
    void start(bool howeverLong);
    void findHeat(const Job::Run& run, const Board& board, bool howeverLong);
    void findExample(const Job::Run& run, const Board& board);
    void findExplanation(const Job::Run& run, const Board& board);
    /// From the job's thread.
    void publish(const Job::Run& run, std::function<void(Findings&)> add);

    const OnShow& onShow_;
    LiveCount& count_;
    bool active_ = false;
    Task task_ = Task::None;
    Keyed<Findings> findings_{onShow_};
    bool busy_ = false;
    bool stopped_ = false;
    std::optional<Progress> progress_;
    Stopwatch clock_;
    QTimer noticeable_;
    Job job_{[this] { stop(); }};
};

}  // namespace bitqueens
