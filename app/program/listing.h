#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "program/notation.h"
#include "program/search_program.h"
#include "program/snapshot.h"

namespace bitqueens {

/// The program as it is shown, and the part of it that each instruction of the search runs.
struct Listing {
    struct Operands {
        Span left;
        Span symbol;
        Span right;
    };

    std::vector<std::string> lines;
    std::map<Instruction, Span> spans;
    /// Of the taught search's operators.
    std::map<Instruction, Operands> operands;
    PerBox<Span> boxes;

    std::string textOf(Span span) const { return lines[span.line].substr(span.start, span.length); }
    std::string textOf(Instruction instruction) const { return textOf(spans.at(instruction)); }
};

inline constexpr std::array kListedFaults = {Fault::None, Fault::NoShifts, Fault::NoRd,
                                             Fault::NoBrackets, Fault::SwappedShifts};

/// Contest programs write + for |, which deserves a word.
bool addsForOr(const Listing& listing);
Roles rolesIn(const Notation& notation);

/// The taught skeleton with these texts in its boxes, just as they are. Each box is one
/// instruction. `withK` adds the parameter for the row's number.
Listing skeletonOf(const Notation& notation, const BoxTexts& texts, bool withK,
                   IntType maskType = kInt);
Listing pythonSkeletonOf(const Notation& notation, const BoxTexts& texts, bool withK);

/// That fault's preset, with a span for every operator that the compiled search steps through.
Listing listingOf(const Notation& notation, Fault fault, bool withBlocks, IntType maskType = kInt);

/// Whether any of these texts speaks of the row's number.
bool mentionsK(const BoxTexts& texts);

}  // namespace bitqueens
