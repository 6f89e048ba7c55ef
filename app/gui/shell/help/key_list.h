#pragma once

#include "reference_dialog.h"

namespace bitqueens {

/// What the mouse does, and the keys of each of the window's menus.
QList<ReferenceColumn> keyListOf(const QWidget& window);

}  // namespace bitqueens
