#pragma once

#include "draft.h"
#include "prose_painter.h"

namespace bitqueens {

/// Whether to say which hole is to blame and why, or only what happened.
enum class Hint { Given, Withheld };

/// What is to be said of a draft now: its slip, its mistake, or that it is right. Empty until its
/// first verdict.
Prose draftProse(const Draft& draft, const Theme& theme, Hint hint = Hint::Given);

}  // namespace bitqueens
