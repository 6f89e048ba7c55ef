// A lesson's words in the window's language.
#pragma once

#include <QString>

#include "lesson.h"

namespace bitqueens {

/// More than fits on a card in the smallest type. Laying out the rest would only hold the window
/// up.
inline constexpr int kLongestShownWords = 3000;

/// In the language that the lesson falls back on, if it lacks the window's. A longer text is cut.
QString shownWords(const Words& words);
/// Empty if there are none in the window's language.
QString ownWords(const Words& words);
/// Other languages are kept.
Words withOwnWords(Words words, const QString& text);

}  // namespace bitqueens
