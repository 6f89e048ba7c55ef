#pragma once

#include "common/appearance.h"
#include "common/commands.h"
#include "session.h"

namespace bitqueens {

/// The sandbox, the quiz, the broken searches, the race and the listings.
void fillTeachMenu(QMenu* menu, Commands& commands, Session& session, Appearance& appearance);

}  // namespace bitqueens
