#pragma once

#include "outcome.h"
#include "running/system.h"
#include "stop.h"

namespace bitqueens::check {

/// Runs a program in a fresh folder, as a contest would. The input is on standard input and in
/// queens.in and mathgame.in. The answer is in queens.out or mathgame.out, or else in the output.
Outcome runOnBoard(const CommandLine& command, const Board& board, const Settings& settings,
                   StopFlag stop);

}  // namespace bitqueens::check
