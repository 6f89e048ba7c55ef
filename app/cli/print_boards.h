#pragma once

#include "write_results.h"

namespace bitqueens::cli {

inline const ResultColumns kBoardFileColumns{"row", "squares"};
void addBoardFile(Results& results, const Board& board);

/// For boards that are made at random. A new seed is named on standard error.
Seed seedOrANewOne(const Job& job);

/// The job's boards as board files, or in a table as their rows.
ExitStatus printBoards(const Job& job);

}  // namespace bitqueens::cli
