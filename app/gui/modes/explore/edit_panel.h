#pragma once

#include <QWidget>

#include "gui/common/dialogs.h"
#include "gui/state/workspace.h"

namespace bitqueens {

/// The edits with their counts. A click on one returns to its board.
QWidget* makeEditPanel(const Workspace& workspace, Document& board, const Callback& exportAll);

}  // namespace bitqueens
