#pragma once

#include "gui/check/check_run.h"
#include "gui/common/appearance.h"
#include "gui/common/commands.h"
#include "gui/documents/opener.h"

namespace bitqueens {

struct CheckNeeds {
    CheckRun& run;
    Preferences& preferences;
    Appearance& appearance;
    FileChooser& chooser;
    /// Opens a board, given as text, where the window will show it.
    std::function<void(const Board&)> openBoard;
};

/// Adds the action "checkProgram" to `menu`. It opens the dialog, or raises it.
/// "checkOpenBoardProgram", in no menu, does so for a program that reads n alone.
void addCheckCommand(Commands& commands, QMenu* menu, const CheckNeeds& needs);

}  // namespace bitqueens
