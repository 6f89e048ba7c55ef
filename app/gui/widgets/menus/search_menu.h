#pragma once

#include "common/commands.h"
#include "session.h"

namespace bitqueens {

void fillSearchMenu(QMenu* menu, Commands& commands, Session& session);

}  // namespace bitqueens
