// Each fills one of the window's menus with the commands that every mode shares.
#pragma once

#include "gui/shell/session.h"

namespace bitqueens {

void fillFileMenu(Session& session, const WindowParts& parts);
void fillEditMenu(Session& session, const WindowParts& parts);
void fillBoardMenu(Session& session, const WindowParts& parts);
void fillSearchMenu(Session& session, const WindowParts& parts);
void fillViewMenu(Session& session, const WindowParts& parts);
void fillHelpMenu(Commands& commands);
/// The choice of mode, and then each one's own commands.
void fillModeMenus(Session& session, const WindowParts& parts);

/// The board of resources/boards/NAME.in.
Board exampleBoard(const QString& name);

/// What the window shows now, and so nothing that a puzzle or an open question hides.
Picture pictureOnShow(const Workspace& workspace, const Mode& mode, const Theme& theme);

}  // namespace bitqueens
