#pragma once

#include "common/appearance.h"
#include "common/commands.h"

namespace bitqueens {

/// "exportPicture" and "copyPicture".
void addPictureActions(QMenu* menu, Commands& commands, Session& session, Appearance& appearance);

}  // namespace bitqueens
