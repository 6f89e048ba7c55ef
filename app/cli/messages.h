// Bad input in words: where it is, what is wrong, and what would be right.
#pragma once

#include <string>
#include <system_error>

#include "board_io/board_file.h"
#include "cli/request.h"

namespace bitqueens::cli {

std::string describeReadError(const std::string& source, const ReadError& error);
std::string describeUnreadable(const std::string& source, std::error_code error);
std::string describeBadSizes(const std::string& argument);
std::string describeBadEdit(const Edit& edit, const std::string& boardName, const Board& board);

/// "2,3", as --block and --pin take it.
std::string describeSquare(Square square);

}  // namespace bitqueens::cli
