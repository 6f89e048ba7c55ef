// The verdict on a typed program: whether it is right, and if not, where and why it goes wrong.
#pragma once

#include "known_causes.h"
#include "trial.h"

namespace bitqueens {

struct Diagnosis {
    Failure failure;
    /// Set only if a change to this hole alone, when tried, made the program right.
    std::optional<Hole> hole;
    /// Set only if this edit, when tried, made the program right. With no hole, it is the first of
    /// several edits that have one cause.
    std::optional<Mend> mend;
    /// The student's program with as few holes put right as will do. Its masks are what theirs
    /// should be, in their own way of keeping them: with both shifts swapped, for instance.
    SearchProgram repaired;
};

struct Verdict {
    /// A program that never reads blocked[k] is taken to be for open boards, unless the user's own
    /// board has closed squares.
    bool forBlockedBoards = false;
    /// Nothing if the program is right.
    std::optional<Diagnosis> diagnosis;
};

/// Tries open boards, then blocked ones, and last the start of the search on the user's own board.
/// Only one of the `suspects` is blamed: there must be at least one.
Verdict judge(const SearchProgram& program, const Board& ownBoard, BitOrder bit0 = BitOrder::Right,
              const Holes& suspects = everyHole());

}  // namespace bitqueens
