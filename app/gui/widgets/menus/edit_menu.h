#pragma once

#include "common/commands.h"
#include "files/board_files.h"
#include "session.h"

namespace bitqueens {

void fillEditMenu(QMenu* menu, Commands& commands, Session& session, BoardFiles& files);

}  // namespace bitqueens
