#pragma once

#include "program/judge.h"
#include "program/notation.h"
#include "program/search_program.h"
#include "program/snapshot.h"

namespace bitqueens {

// What belongs in a box, and why a text is no expression.

/// A few words for the box: "the stop test".
std::string boxName(CodeBox box, const Notation& names);
/// What the box has to work out, without saying how.
std::string purposeOf(CodeBox box, const Notation& names);

Sentence describeSyntaxError(SyntaxError error, CodeBox box, const Notation& names);

// What the judge found, in words.

/// The headline says what happened, and gives nothing away. The detail is the hint: the box to
/// blame, and the cause if it is a known one.
Sentence describeMistake(const Diagnosis& diagnosis, const SearchProgram& program,
                         const Notation& names);

/// Empty unless `ld` and `rd` each shift the way that the other does in ours.
std::string noteOnSwap(const SearchProgram& program, const Notation& names);

/// For a right program: on which boards it was tried.
Sentence describeSuccess(const Verdict& verdict, const SearchProgram& program,
                         const Notation& names);

}  // namespace bitqueens
