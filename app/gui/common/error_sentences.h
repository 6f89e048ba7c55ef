#pragma once

#include <QString>
#include <system_error>

#include "board_io/board_file.h"
#include "course/lesson_file.h"

namespace bitqueens {

/// The line, the cause and what would be right.
QString describeError(const ReadError& error);
QString describeError(std::error_code error);
/// One of the error's readings, in a few words.
QString describeReading(const ReadError& error, const ReadOptions& reading);

/// The place in the file, the cause and what would be right.
QString describeError(const LessonError& error);

}  // namespace bitqueens
