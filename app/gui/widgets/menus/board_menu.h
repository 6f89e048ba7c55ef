#pragma once

#include "common/appearance.h"
#include "common/commands.h"
#include "session.h"

namespace bitqueens {

/// Ways to make a board: at random, from this one, from an example or as a puzzle.
void fillBoardMenu(QMenu* menu, Commands& commands, Session& session, Appearance& appearance);

}  // namespace bitqueens
