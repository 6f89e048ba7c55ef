// The one place where a sentence or a picture gets the name of a variable of the search.
#pragma once

#include <bitqueens/expression.h>

#include <QString>

namespace bitqueens {

QString variableName(Variable variable);

/// Puts that name in place of each `{pos}`, `{blocked[k]}` and so on. Call it before `arg`, so
/// that what a user has typed stays as it is.
QString withNames(QString sentence);

}  // namespace bitqueens
