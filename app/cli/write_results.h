#pragma once

#include <functional>

#include "command.h"
#include "result_rows.h"

namespace bitqueens::cli {

/// Calls `addBoard` for each input, with the results going where the job says.
ExitStatus writeResults(const Job& job, const ResultColumns& columns,
                        const std::function<void(const Input&, Results&)>& addBoard);

}  // namespace bitqueens::cli
