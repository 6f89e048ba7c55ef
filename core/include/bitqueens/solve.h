// Is there a solution? Internal: not installed.
#pragma once

#include <bitqueens/search.h>

#include <atomic>

namespace bitqueens {

struct Solved {
    enum class Outcome { Found, None, Stopped };

    Outcome outcome = Outcome::Stopped;
    Path queens;
};

/// Some solution, quickly, at any size. The same board always gives the same one.
Solved findSolution(const Board& board, const std::atomic<bool>* stop = nullptr);

}  // namespace bitqueens
