// A lesson's words in the window's language.
#pragma once

#include <QString>

#include "lesson.h"

namespace bitqueens {

/// In the language that the lesson falls back on, if it lacks the window's.
QString shownWords(const Words& words);
/// Empty if there are none in the window's language.
QString ownWords(const Words& words);
/// Other languages are kept.
Words withOwnWords(Words words, const QString& text);

}  // namespace bitqueens
