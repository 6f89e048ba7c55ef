// What a file can hold. Its kind is told by its bytes, never by its name.
#pragma once

#include <bitqueens/board_file.h>

#include <variant>

#include "lesson_file.h"

namespace bitqueens {

using Content = std::variant<Board, Lesson>;

using Reading = std::variant<std::vector<ReadBoard>, Lesson, ReadError, LessonError>;

Reading readContent(const std::string& bytes, const ReadOptions& options = {});

std::string writeContent(const Content& content);

}  // namespace bitqueens
