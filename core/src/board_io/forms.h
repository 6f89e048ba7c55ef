// The forms in which a board is written: grids, hole lists, solutions and CSPLib files.
#pragma once

#include "board_io/symbols.h"

namespace bitqueens::board_file {

/// Whether the line ends a board of that size, being the next size.
bool endsBoard(const Line& line, int size);

/// Takes `size` rows. In a sheet that is wider than the board, they start below the size, in
/// `sizeColumn`.
OneBoard readGrid(Lines& lines, int size, int sizeColumn, const Symbols& symbols);

/// Takes as many rows as they are wide.
OneBoard readSizelessGrid(Lines& lines, const Symbols& symbols);

struct NumberPair {
    std::u32string_view firstText;
    std::u32string_view secondText;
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
std::optional<ReadResult> readQuotedRows(std::u32string_view text, const ReadOptions& options);

/// CSPLib's parameter files: `letting n = 4` and `letting blocks = [[1,2],[3,4]]`, from 1.
bool isCsplib(std::u32string_view text);
OneBoard readCsplib(std::u32string_view text);

/// One board after another, in any of the forms that go by lines, with their titles.
ReadResult readSequence(const Lines& lines, const ReadOptions& options);

}  // namespace bitqueens::board_file
