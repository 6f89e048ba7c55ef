#pragma once

#include "preferences.h"
#include "stage.h"
#include "whole_program.h"

namespace bitqueens {

/// Puts the search of `shown` on the clipboard as a whole program for that kind of board, and says
/// what it reads. A typed program is copied in `language`, and ours as it is listed.
void copyWholeProgram(QWidget* window, const Shown& shown, const Preferences& preferences,
                      ProgramLanguage language);

}  // namespace bitqueens
