#pragma once

#include "picture.h"
#include "session.h"

namespace bitqueens {

/// What the window shows now, and so nothing that a puzzle or an open question hides.
Picture pictureOnShow(const Session& session, const Theme& theme);

}  // namespace bitqueens
