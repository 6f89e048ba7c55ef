// From BOARD arguments to boards.
#pragma once

#include "board_io/board_file.h"

#include <optional>
#include <string>
#include <vector>

#include "cli/console.h"
#include "cli/request.h"

namespace bitqueens::cli {

struct Input {
    /// The size, the file's path, or "stdin".
    std::string source;
    /// The source, with " #2" for its second board if it has several, and then any title.
    std::string name;
    Board board;
    bool firstOfSource = true;
    /// As in ReadBoard.
    std::optional<std::string> otherReading;
};

/// Every board in order, with --block and --pin applied. It reads on past a bad input.
std::vector<Input> readInputs(const Request& request, const Console& console, Problems& problems);

}  // namespace bitqueens::cli
