// What the judge found, in words.
#pragma once

#include "judge.h"
#include "notation.h"
#include "snapshot.h"

namespace bitqueens {

/// The headline says what happened, and gives nothing away. The detail is the hint: the hole to
/// blame, and the cause if it is a known one.
Sentence describeMistake(const Diagnosis& diagnosis, const SearchProgram& program,
                         const Notation& names);

/// Empty unless `ld` and `rd` each shift the way that the other does in ours.
std::string noteOnSwap(const SearchProgram& program, const Notation& names);

/// For a right program: on which boards it was tried.
Sentence describeSuccess(const Verdict& verdict, const SearchProgram& program,
                         const Notation& names);

}  // namespace bitqueens
