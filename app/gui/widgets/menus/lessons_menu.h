#pragma once

#include "common/commands.h"
#include "editor/lesson_editor.h"
#include "session.h"

namespace bitqueens {

/// `editor` gives the one lesson editor, which is made when it is first needed.
void fillLessonsMenu(QMenu* menu, Commands& commands, Session& session,
                     const std::function<LessonEditor&()>& editor);

}  // namespace bitqueens
