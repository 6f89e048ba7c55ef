#pragma once

#include "gui/check/check_run.h"
#include "gui/common/appearance.h"
#include "gui/common/commands.h"
#include "gui/common/dialogs.h"
#include "gui/documents/opener.h"

namespace bitqueens {

struct CheckNeeds {
    CheckRun& run;
    Preferences& preferences;
    Appearance& appearance;
    FileChooser& chooser;
    /// Opens a board, given as text, where the window will show it.
    std::function<void(const Board&)> openBoard;
    /// Runs one program, and plays it on the board.
    std::function<void(const File&, check::Task)> play;
};

/// Adds the action "checkProgram" to `menu`. It opens the dialog, or raises it.
void addCheckCommand(Commands& commands, QMenu* menu, const CheckNeeds& needs);

/// For a run that could not confine its programs. If the user agrees, it is started again by
/// `start`.
void askToRunUnconfined(QWidget* parent, CheckRun& run, const Callback& start);

/// For a file dialog.
QString programPatterns();
QString programFilter();

}  // namespace bitqueens
