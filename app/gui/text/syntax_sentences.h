// What belongs in a hole, and why a text is no expression.
#pragma once

#include "step_sentences.h"

namespace bitqueens {

/// A few words for the hole: "the stop test".
QString holeName(Hole hole);
/// What the hole has to work out, without saying how.
QString purposeOf(Hole hole);

Sentence describeSyntaxError(const SyntaxError& error, Hole hole);

}  // namespace bitqueens
