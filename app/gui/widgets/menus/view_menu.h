#pragma once

#include "common/commands.h"
#include "session.h"

namespace bitqueens {

/// `switchLanguage` gets a language's code, or an empty one for the system's.
void fillViewMenu(QMenu* menu, Commands& commands, Session& session,
                  const std::function<void(const QString&)>& switchLanguage);

}  // namespace bitqueens
