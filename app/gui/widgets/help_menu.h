#pragma once

#include "commands.h"

namespace bitqueens {

void fillHelpMenu(QMenu* menu, Commands& commands);

}  // namespace bitqueens
