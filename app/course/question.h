#pragma once

#include <bitqueens/search.h>

#include <optional>

#include "program/trick.h"

namespace bitqueens {

/// The next value of a variable of the search, or the result of a trick.
enum class Asked { Pos, P, Ld, Rd, Result };

enum class Mistake {
    None,
    WrongWay,
    NotShifted,
    LeftOutQueen,
    TakenNotFree,
    ForgotBlocked,
    HighestBit,
    OrForAnd,
    AndForOr,
    OrForXor,
    Other,
};

struct Question {
    Asked asked = Asked::Pos;
    int width = 0;
    Mask answer = 0;
    /// Where the search stands while it is asked, and where it shows the answer.
    Position askedAt;
    Position revealedAt;
    /// What each usual slip would give.
    std::vector<std::pair<Mistake, Mask>> slips;

    Mistake judge(Mask given) const;
};

/// The first such question at or after `from`; nothing if the search ends first, or is broken.
std::optional<Question> nextQuestion(Search from, Asked asked);

/// Nothing unless the trick comes to a result.
std::optional<Question> questionOn(const Trick& trick);

}  // namespace bitqueens
