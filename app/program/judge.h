#pragma once

#include "program/search_program.h"
#include "program/trial.h"

namespace bitqueens {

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

/// The edits that are worth trying on this box. Few of them, if any, will make a program right.
std::vector<Fix> possibleFixes(CodeBox box, const SyntaxTree& expression);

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
