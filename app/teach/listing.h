#pragma once

#include <bitqueens/search_program.h>

#include <array>
#include <map>
#include <string>
#include <vector>

#include "notation.h"

namespace bitqueens {

/// Some characters of one line of a listing.
struct Span {
    int line = 0;
    int start = 0;
    int length = 0;
};

/// The program as it is shown, and the part of it that each instruction of the search runs.
struct Listing {
    std::vector<std::string> lines;
    std::map<Instruction, Span> spans;
    PerHole<Span> holes;

    std::string textOf(Span span) const { return lines[span.line].substr(span.start, span.length); }
    std::string textOf(Instruction instruction) const { return textOf(spans.at(instruction)); }
};

inline constexpr std::array kListedFaults = {Fault::None, Fault::NoShifts, Fault::NoRd,
                                             Fault::NoBrackets, Fault::SwappedShifts};

/// Whether any square is blocked, or closed by a pin. If none is, the program needs neither
/// `blocked` nor `k`.
bool hasBlocks(const Search& search);

/// Whether a step of that size ends here, on a line that the listing has.
bool endsShownStep(const Search& search, StepSize size);

/// The taught skeleton with these texts in its holes, just as they are. Each hole is one
/// instruction. `withK` adds the parameter for the row's number.
Listing skeletonOf(const Notation& notation, const HoleTexts& texts, bool withK);
Listing pythonSkeletonOf(const Notation& notation, const HoleTexts& texts, bool withK);

/// That fault's preset, with a span for every operator that the compiled search steps through.
Listing listingOf(const Notation& notation, Fault fault, bool withBlocks);

/// Whatever that search runs. A typed program is C++, whichever style is asked for.
Listing listingOf(const Notation& notation, const Search& search);

/// Whether any of these texts speaks of the row's number.
bool mentionsK(const HoleTexts& texts);

}  // namespace bitqueens
