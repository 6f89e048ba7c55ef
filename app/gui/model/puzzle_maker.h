#pragma once

#include <bitqueens/making.h>

#include "job.h"

namespace bitqueens {

/// Makes a puzzle in the background.
class PuzzleMaker : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Needs `hasPuzzles(size)`.
    void start(int size, Seed seed);
    void stop();
    bool running() const { return running_; }

signals:
    void runningChanged();
    void made(const bitqueens::Board& puzzle);

private:
    void setRunning(bool running);

    bool running_ = false;
    Job job_;
};

}  // namespace bitqueens
