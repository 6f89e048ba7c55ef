#pragma once

#include "gui/shell/session.h"

namespace bitqueens {

/// Adds the commands that every mode shares, and then each mode's own.
void fillMenus(QMenuBar& bar, Session& session, const WindowParts& parts);
void fillHelpMenu(Commands& commands);

/// The board of resources/boards/NAME.in.
Board exampleBoard(const QString& name);

/// What the window shows now, and so nothing that a puzzle or an open question hides.
Picture pictureOnShow(const Workspace& workspace, const Mode& mode, const Theme& theme);

}  // namespace bitqueens
