#pragma once

#include <QString>

#include "lesson_file.h"

namespace bitqueens {

/// The place in the file, the cause and what would be right.
QString describeError(const LessonError& error);

}  // namespace bitqueens
