#pragma once

#include <bitqueens/board.h>

#include <array>
#include <atomic>
#include <optional>

namespace bitqueens {

// Four ways to count the same solutions. The first three search the same tree, and differ only in
// how they find a row's free squares.

enum class Runner { Squares, Arrays, Masks, Fastest };
inline constexpr std::array kRunners = {Runner::Squares, Runner::Arrays, Runner::Masks,
                                        Runner::Fastest};

/// On one thread. Nothing if `stop` was set.
std::optional<Count> countWith(Runner runner, const Board& board, const std::atomic<bool>& stop);

struct Lap {
    Count solutions = 0;
    /// Of one count, in the quickest batch: other work on the machine only ever adds time.
    double seconds = 0;
    Count repeats = 0;
};

/// Counts again and again until `leastSeconds` have passed. Nothing if `stop` was set.
std::optional<Lap> timeRunner(Runner runner, const Board& board, double leastSeconds,
                              const std::atomic<bool>& stop);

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
