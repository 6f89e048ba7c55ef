#pragma once

#include <bitqueens/board_file.h>

#include <QString>
#include <system_error>

namespace bitqueens {

/// The line, the cause and what would be right.
QString describeError(const ReadError& error);
QString describeError(std::error_code error);
/// One of the error's readings, in a few words.
QString describeReading(const ReadError& error, const ReadOptions& reading);

}  // namespace bitqueens
