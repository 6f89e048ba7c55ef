#pragma once

#include "common/appearance.h"
#include "common/commands.h"
#include "files/board_files.h"
#include "session.h"

namespace bitqueens {

void fillFileMenu(QMenu* menu, Commands& commands, Session& session, BoardFiles& files,
                  Appearance& appearance);

}  // namespace bitqueens
