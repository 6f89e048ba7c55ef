#pragma once

#include "gui/check/check_run.h"
#include "gui/modes/bits/bits.h"
#include "gui/modes/explore/explore.h"
#include "gui/modes/lessons/lessons.h"
#include "gui/modes/watch/watch.h"
#include "gui/modes/write/write.h"

namespace bitqueens {

/// The models of one window. No widget but the window itself and its menus sees all of them.
struct Session {
    Preferences preferences;
    Documents documents;
    CheckRun checking{preferences};
    Workspace workspace{preferences, documents.board};

    Watch watch{workspace, documents.board, preferences};
    Explore explore{workspace, documents.board};
    Bits bits{workspace, preferences};
    Write write{workspace, documents.board, preferences};
    Lessons lessons{workspace, documents, preferences};
    QuizRound quizRound{workspace, documents.board};
    Modes modes{
        workspace, documents.board, {&watch, &explore, &bits, &write, &lessons, &quizRound}};
};

}  // namespace bitqueens
