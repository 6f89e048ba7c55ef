// Bad input in words: where it is, what is wrong, and what would be right. Each starts in lower
// case and has no full stop, as the command line prints it.
#pragma once

#include <optional>
#include <string>
#include <system_error>

#include "analysis/explain.h"
#include "board_io/board_file.h"

namespace bitqueens {

/// The line and the cause.
std::string messageOf(const ReadError& error);
std::string messageOf(std::error_code error);

/// What one of the error's readings takes the file to mean.
std::string describeReading(const ReadError& error, const ReadOptions& reading);

/// With a further line for each reading, which names the options that pick it.
std::string describeReadError(const std::string& source, const ReadError& error);
std::string describeUnwritable(const std::string& name, std::error_code error);

/// "2,3", as --block and --pin take it.
std::string describeSquare(Square square);

/// Why a board has no solution.
std::string describeReason(const PlainReason& reason, int size);

/// The plain reason, if it lies in the blocks and pins and so may be a mistake.
std::optional<std::string> plainObstacle(const Board& board);

/// What to tell the user about a board that turned out to have no solution; often nothing.
/// `otherReading` is as in ReadBoard.
std::string noteOnNoSolution(const Board& board, const std::optional<std::string>& otherReading);

}  // namespace bitqueens
