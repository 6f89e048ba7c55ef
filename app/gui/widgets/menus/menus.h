// One function a menu: each adds its actions and keeps them in step with the models.
#pragma once

#include "common/appearance.h"
#include "common/commands.h"
#include "files/board_files.h"
#include "session.h"

namespace bitqueens {

void fillFileMenu(QMenu* menu, Commands& commands, Session& session, BoardFiles& files,
                  Appearance& appearance);
void fillEditMenu(QMenu* menu, Commands& commands, Session& session, BoardFiles& files);
void fillSearchMenu(QMenu* menu, Commands& commands, Session& session);

}  // namespace bitqueens
