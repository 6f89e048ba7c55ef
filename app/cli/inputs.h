#pragma once

#include "cli/console.h"
#include "cli/request.h"
#include "io/board_loader.h"
#include "io/board_sentences.h"

namespace bitqueens::cli {

using Input = NamedBoard;

/// Every board in order, with --block and --pin applied. It reads on past a bad input.
std::vector<Input> readInputs(const Request& request, const Console& console, Problems& problems);

}  // namespace bitqueens::cli
