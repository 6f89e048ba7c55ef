#pragma once

#include <filesystem>
#include <functional>

#include "cli/command.h"
#include "io/tables.h"

namespace bitqueens::cli {

// Where results go: standard output, a file, or a folder of files.

/// Runs `write` on `file`, or on standard output if that is empty, and reports a failure. `write`
/// should return soon after an interrupt, or once its stream has failed.
ExitStatus writeOutput(const std::filesystem::path& file, const Console& console,
                       const std::function<void(std::ostream&)>& write);

/// Calls `addBoard` for each input, with the results going where the job says.
ExitStatus writeResults(const Job& job, const ResultColumns& columns,
                        const std::function<void(const Input&, Results&)>& addBoard);

inline const ResultColumns kBoardFileColumns{"row", "squares"};
void addBoardFile(Results& results, const Board& board);

/// The job's boards as board files, or in a table as their rows.
ExitStatus printBoards(const Job& job);

}  // namespace bitqueens::cli
