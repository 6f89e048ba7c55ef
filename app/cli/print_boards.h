#pragma once

#include "command.h"

namespace bitqueens::cli {

/// The job's boards as board files, or in a table as their rows.
ExitStatus printBoards(const Job& job);

}  // namespace bitqueens::cli
