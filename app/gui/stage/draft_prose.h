#pragma once

#include "draft.h"
#include "prose_painter.h"

namespace bitqueens {

/// What is to be said of a draft now: its slip, its mistake, or that it is right. Empty until its
/// first verdict.
Prose draftProse(const Draft& draft, const Theme& theme);

}  // namespace bitqueens
