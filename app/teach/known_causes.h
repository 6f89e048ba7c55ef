// Known mistakes, each as the small edit that would mend it.
#pragma once

#include "search_program.h"

namespace bitqueens {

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

struct Mend {
    Cause cause = Cause::Precedence;
    /// The hole's text after the edit.
    std::string text;
    /// What the cause's sentence quotes: for Precedence, the operator that ran first, the one that
    /// should have, and the part to put in brackets; for LogicalForBits, both operators; for a
    /// mask that is left out, its name.
    std::vector<std::string> quotes;
    /// If one of these is right too, the edit works only by throwing part of the text away, and its
    /// cause is false: in `p << (1 & 1023)` the brackets just turn `1 & 1023` into 1.
    std::vector<std::string> controls;
};

/// The edits that are worth trying on this hole. Few of them, if any, will make a program right.
std::vector<Mend> possibleMends(Hole hole, const Expression& expression);

}  // namespace bitqueens
