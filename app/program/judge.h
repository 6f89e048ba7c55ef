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

/// Sorted by size. Past kLargestWholeTrial, only the start of a search is followed.
std::span<const Trial> openTrials();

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

// Known mistakes, each as the small edit that would mend it.

enum class Cause {
    Precedence,
    MissingShift,
    ReversedShift,
    NotForInvert,    ///< ! for ~
    LogicalForBits,  ///< && for &, or || for |
    NoTrim,
    BlocksIgnored,
    MaskIgnored,           ///< pos leaves out row, ld or rd.
    QueenLeftOut,          ///< ld << 1
    EarlierQueensLeftOut,  ///< p << 1
    NoMinusOne,            ///< 1 << n
};

struct Fix {
    Cause cause = Cause::Precedence;
    /// The box's text after the edit.
    std::string text;
    /// What the cause's sentence quotes: for Precedence, the operator that ran first, the one that
    /// should have, and the part to put in brackets; for LogicalForBits, both operators; for a
    /// mask that is left out, its name.
    std::vector<std::string> quotes;
    /// If one of these is right too, the edit works only by throwing part of the text away, and its
    /// cause is false: in `p << (1 & 1023)` the brackets just turn `1 & 1023` into 1.
    std::vector<std::string> controls;
};

// The verdict on a typed program: whether it is right, and if not, where and why it goes wrong.

struct Diagnosis {
    Failure failure;
    /// Set only if a change to this box alone, when tried, made the program right.
    std::optional<CodeBox> box;
    /// Set only if this edit, when tried, made the program right. With no box, it is the first of
    /// several edits that have one cause.
    std::optional<Fix> fix;
    /// The student's program with as few boxes put right as will do. Its masks are what theirs
    /// should be, in their own way of keeping them: with both shifts swapped, for instance.
    SearchProgram repaired;
};

struct Verdict {
    /// A program that never reads blocked[k] is taken to be for open boards, unless the user's own
    /// board has closed squares.
    bool forBlockedBoards = false;
    /// It is right with int masks, but fails on the user's own board, which is too wide for those.
    bool tooWide = false;
    /// Nothing if the program is right.
    std::optional<Diagnosis> diagnosis;
};

/// Tries open boards, then blocked ones, and last the start of the search on the user's own board.
/// Only one of the `suspects` is blamed: there must be at least one.
Verdict judge(const SearchProgram& program, const Board& ownBoard, BitOrder bit0 = BitOrder::Right,
              const CodeBoxes& suspects = everyBox());

}  // namespace bitqueens
