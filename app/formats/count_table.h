#pragma once

#include <bitqueens/board.h>

#include <ostream>
#include <span>
#include <string>

#include "format.h"

namespace bitqueens {

struct CountRow {
    /// A file's name, or the size of a board that has none. UTF-8, like the note.
    std::string name;
    Board board;
    Count solutions = 0;
    std::string note;
};

void writeCounts(std::ostream& out, std::span<const CountRow> rows, Format format);

}  // namespace bitqueens
