// A scene in which the student writes some lines of the program.
#pragma once

#include <bitqueens/board.h>
#include "search_program.h"

#include <map>

namespace bitqueens {

struct Writing {
    /// With none, the scene runs the lines that the student has written so far.
    Holes holes;
    /// What some of those holes hold at first: a wrong program to mend.
    std::map<Hole, std::string> start;

    bool operator==(const Writing&) const = default;
};

/// The taught program, which speaks of blocks only if it has to.
HoleTexts rightTexts(bool withBlocks);

/// The program as the scene opens. A hole that is not to be written holds the student's own line if
/// they have one that serves, and otherwise `ours`.
HoleTexts textsAtStart(const Writing& writing, const HoleTexts& own, HoleTexts ours);

/// The scene that asks for that program to be mended, or for all of it if nothing differs from
/// ours.
Writing writingToMend(const HoleTexts& texts);

}  // namespace bitqueens
