#pragma once

#include "race_runners.h"

namespace bitqueens {

struct Lane {
    enum class State { Waiting, Running, Finished, GivenUp, Stopped };

    Runner runner = Runner::Squares;
    State state = State::Waiting;
    /// Of a runner that was given up: only the seconds that it was allowed.
    Lap lap;

    bool timed() const { return state == State::Finished || state == State::GivenUp; }
};

/// In the order of `kRunners`. The others are measured against the first.
using Standings = std::array<Lane, kRunners.size()>;

}  // namespace bitqueens
