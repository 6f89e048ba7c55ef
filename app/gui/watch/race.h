#pragma once

#include <QTimer>
#include <chrono>

#include "job.h"
#include "race_standings.h"

namespace bitqueens {

struct RaceLimits {
    /// A quicker count is repeated for this long.
    std::chrono::milliseconds least{400};
    /// A slower count is given up.
    std::chrono::milliseconds most{5000};
};

/// Times the runners in the background, one after another, so that none slows the others.
class Race : public QObject {
    Q_OBJECT

public:
    explicit Race(Board board, RaceLimits limits = {});

    const Standings& standings() const { return standings_; }
    bool running() const { return patience_.isActive(); }

    /// From the first runner, even if a race is on.
    void start();
    void stop();

signals:
    void changed();

private:
    void run(std::size_t lane);
    void finish(Lane::State state, const Lap& lap);

    Board board_;
    RaceLimits limits_;
    Standings standings_;
    std::size_t lane_ = 0;
    QTimer patience_;
    Job job_{[this] { stop(); }};
};

}  // namespace bitqueens
