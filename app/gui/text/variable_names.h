// The teacher's notation. Like the language, it holds for every sentence and picture, on any
// thread.
#pragma once

#include "expression.h"

#include <QString>

#include "notation.h"

namespace bitqueens {

void useNotation(const Notation& notation);
Notation currentNotation();

QString variableName(Variable variable);

/// Code that is held in the taught names, as the user reads it.
QString shownCode(std::string_view code);

/// Puts each `{pos}` or `{(ld | p) << 1}` into the notation, and takes its braces off. Other braces
/// stay. `Tr::tr` does this before `arg`, so what a user has typed stays as it is.
QString withNames(const QString& sentence);

}  // namespace bitqueens
