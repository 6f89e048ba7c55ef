// Each fills one of the window's menus with the commands that every activity shares.
#pragma once

#include "session.h"

namespace bitqueens {

void fillFileMenu(Session& session, const WindowParts& parts);
void fillEditMenu(Session& session, const WindowParts& parts);
void fillBoardMenu(Session& session, const WindowParts& parts);
void fillSearchMenu(Session& session, const WindowParts& parts);
void fillViewMenu(Session& session, const WindowParts& parts);
void fillHelpMenu(Commands& commands);
/// The choice of activity, and then each one's own commands.
void fillActivityMenus(Session& session, const WindowParts& parts);

/// The board of resources/boards/NAME.in.
Board exampleBoard(const QString& name);

/// What the window shows now, and so nothing that a puzzle or an open question hides.
Picture pictureOnShow(const Stage& stage, const Activity& activity, const Theme& theme);

}  // namespace bitqueens
