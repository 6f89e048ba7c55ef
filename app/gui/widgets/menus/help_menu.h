#pragma once

#include "common/commands.h"

namespace bitqueens {

void fillHelpMenu(QMenu* menu, Commands& commands);

}  // namespace bitqueens
