#pragma once

#include "bit_sandbox.h"
#include "check_run.h"
#include "explore.h"
#include "lessons.h"
#include "quiz_round.h"
#include "watch.h"
#include "write.h"

namespace bitqueens {

/// The models of one window. No widget but the window itself and its menus sees all of them.
struct Session {
    Preferences preferences;
    Documents documents;
    CheckRun checking;
    Stage stage{preferences, documents.board};

    Watch watch{stage, documents.board, preferences};
    Explore explore{stage, documents.board};
    Write write{stage, documents.board, preferences};
    Lessons lessons{stage, documents.lesson, preferences};
    QuizRound quizRound{stage, documents.board};
    BitSandbox sandbox{stage};
    Activities activities{
        stage, documents.board, {&watch, &explore, &write, &lessons, &quizRound, &sandbox}};
};

}  // namespace bitqueens
