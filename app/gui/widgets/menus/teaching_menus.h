#pragma once

#include "common/appearance.h"
#include "common/commands.h"
#include "editor/lesson_editor.h"
#include "session.h"

namespace bitqueens {

/// The sandbox, the quiz, the broken searches, the race and the listings.
void fillTeachMenu(QMenu* menu, Commands& commands, Session& session, Appearance& appearance);
/// `editor` gives the one lesson editor, which is made when it is first needed.
void fillLessonsMenu(QMenu* menu, Commands& commands, Session& session,
                     const std::function<LessonEditor&()>& editor);

}  // namespace bitqueens
