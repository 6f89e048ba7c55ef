// The forms in which a board is written: grids, hole lists, solutions and CSPLib files.
#pragma once

#include <span>

#include "board_io/lines.h"

namespace bitqueens::board_file {

// What the characters of a grid mean, and whether they look like a board at all.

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
    View squares;
};

/// Whether the line holds nothing but numbers, and what may stand between them.
bool isNumberRow(const Line& line);

/// From a whole grid. Unless the symbols are named, one that can be read in two ways is refused.
OneBoard boardOfSymbols(std::span<const SymbolRow> rows, const Symbols& symbols);

/// Whether the line ends a board of that size, being the next size.
bool endsBoard(const Line& line, int size);

/// Takes `size` rows. In a sheet that is wider than the board, they start below the size, in
/// `sizeColumn`.
OneBoard readGrid(Lines& lines, int size, int sizeColumn, const Symbols& symbols);

/// Takes as many rows as they are wide.
OneBoard readSizelessGrid(Lines& lines, const Symbols& symbols);

struct NumberPair {
    View firstText;
    View secondText;
    int first = 0;
    int second = 0;
};

/// The line's two numbers, if that is all it holds.
std::optional<NumberPair> pairOn(const Line& line);

/// Takes the line `N M`, whose numbers are `header`, and the holes after it, which count from
/// `origin`.
OneBoard readHoleList(Lines& lines, const NumberPair& header, int origin);

/// Fewer numbers are not taken for a solution unasked.
inline constexpr std::size_t kFewestColumns = 4;

/// Nothing unless they are each of 1 to n once.
std::optional<Board> boardOfColumns(std::span<const int> columns);

/// A line such as `2 4 1 3`.
std::optional<Board> columnListOn(const Line& line);

/// LeetCode's `[[".Q..","...Q","Q...","..Q."]]`, in which a dot is empty. Nothing unless the text
/// has such a list.
std::optional<ReadResult> readQuotedRows(View text, const ReadOptions& options);

/// CSPLib's parameter files: `letting n = 4` and `letting blocks = [[1,2],[3,4]]`, from 1. Nothing
/// unless the text is one.
std::optional<ReadResult> readCsplib(View text);

/// One board after another, in any of the forms that go by lines, with their titles.
ReadResult readSequence(const Lines& lines, const ReadOptions& options);

// Telling the words between boards from their rows.

/// Words, which nobody would draw a row with.
bool isProse(const Line& line);

/// Such as `-----`, or the end of a code block in Markdown.
bool isRule(const Line& line);

/// Closing words may follow the last board, but nothing that may be data.
std::optional<ReadError> leftOverIn(Lines lines);

}  // namespace bitqueens::board_file
