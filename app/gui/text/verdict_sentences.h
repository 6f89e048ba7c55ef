// What the judge found, in words.
#pragma once

#include "judge.h"
#include "step_sentences.h"

namespace bitqueens {

/// The headline says what happened, and gives nothing away. The detail is the hint: the hole to
/// blame, and the cause if it is a known one. Code in it stands between backticks.
Sentence describeMistake(const Diagnosis& diagnosis, const SearchProgram& program);

/// Empty unless `ld` and `rd` each shift the way that the other does in ours.
QString noteOnSwap(const SearchProgram& program);

/// For a right program: on which boards it was tried.
Sentence describeSuccess(const Verdict& verdict, const SearchProgram& program);

}  // namespace bitqueens
