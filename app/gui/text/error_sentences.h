#pragma once

#include <bitqueens/board_file.h>

#include <QString>
#include <system_error>

namespace bitqueens {

/// The line, the cause and what would be right.
QString describeError(const ReadError& error);
QString describeError(std::error_code error);
QString describeNote(const ReadNote& note);

}  // namespace bitqueens
