// What the characters of a grid mean, and whether they look like a board at all.
#pragma once

#include <span>

#include "board_io/board_file.h"
#include "board_io/lines.h"

namespace bitqueens::board_file {

using OneBoard = std::variant<ReadBoard, ReadError>;

struct Symbols {
    explicit Symbols(const ReadOptions& options);

    Cell cellOf(char32_t symbol) const;

    std::u32string blocked;
    std::u32string queens;
    /// The user has said what the grid's marks mean, and whether its dots are blocked.
    bool named;
    bool blockedNamed;
    /// The file is in the contest's form, which always counts as written.
    bool contest = false;
};

/// A row of a grid, with one symbol a square.
struct SymbolRow {
    const Line& line;
    std::u32string_view squares;
};

/// Whether the line holds nothing but numbers, and what may stand between them.
bool isNumberRow(const Line& line);

/// From a whole grid. Unless the symbols are named, one that can be read in two ways is refused.
OneBoard boardOfSymbols(std::span<const SymbolRow> rows, const Symbols& symbols);

}  // namespace bitqueens::board_file
