#pragma once

#include <bitqueens/board.h>
#include <bitqueens/count.h>

#include <optional>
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

/// What the rows' figures count, where that is not all of the solutions.
struct CountScope {
    /// Symmetric solutions count as one.
    bool classes = false;
    std::optional<Part> part;
};

void writeCounts(std::ostream& out, std::span<const CountRow> rows, Format format,
                 const CountScope& scope = {});

}  // namespace bitqueens
