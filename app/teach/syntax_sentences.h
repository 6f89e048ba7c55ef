// What belongs in a hole, and why a text is no expression.
#pragma once

#include "notation.h"
#include "search_program.h"
#include "snapshot.h"

namespace bitqueens {

/// A few words for the hole: "the stop test".
std::string holeName(Hole hole, const Notation& names);
/// What the hole has to work out, without saying how.
std::string purposeOf(Hole hole, const Notation& names);

Sentence describeSyntaxError(const SyntaxError& error, Hole hole, const Notation& names);

}  // namespace bitqueens
