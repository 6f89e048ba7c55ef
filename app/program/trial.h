// Whether a typed program does, call by call, what chess says it should. The truth is worked out
// square by square, so any masks will do if they lead to the right queens.
#pragma once

#include <span>

#include "program/interpreter.h"

namespace bitqueens {

inline constexpr int kLargestWholeTrial = 8;
inline constexpr int kLargestTrial = kWidestIntBoard;

/// A board to try a program on, and how many of its first calls to follow.
struct Trial {
    Board board;
    Count calls = kCallBudget;
};

/// Each is sorted by size. Past kLargestWholeTrial, only the start of a search is followed.
std::span<const Trial> openTrials();
std::span<const Trial> blockedTrials();

enum class Symptom {
    MissesSquare,
    SharesColumn,
    SharesDiagonal,
    TakesBlockedSquare,
    CountsTooEarly,
    MissesSolution,
    Halts,
};

/// The first call at which a program parts from the truth.
struct Failure {
    Board board;
    BitOrder bit0 = BitOrder::Right;
    /// Those above the call. Up to here all was right.
    Path queens;
    Symptom symptom = Symptom::Halts;
    /// The square of the call's row that is wrongly taken or missed.
    std::optional<int> column;
    /// What the call did, and the bits of the squares that it should have tried.
    CallTrace trace;
    Mask truth = 0;
};

std::optional<Failure> firstFailure(const SearchProgram& program, std::span<const Trial> trials,
                                    BitOrder bit0);

}  // namespace bitqueens
