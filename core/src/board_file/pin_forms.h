// Solutions as other programs print them. Each queen is read as a pin.
#pragma once

#include "board_file/symbols.h"

namespace bitqueens::board_file {

/// Fewer numbers are not taken for a solution unasked.
inline constexpr std::size_t kFewestColumns = 4;

/// Nothing unless they are each of 1 to n once.
std::optional<Board> boardOfColumns(std::span<const int> columns);

/// A line such as `2 4 1 3`.
std::optional<Board> columnListOn(const Line& line);

/// LeetCode's `[[".Q..","...Q","Q...","..Q."]]`, in which a dot is empty. Nothing unless the text
/// has such a list.
std::optional<ReadResult> readQuotedRows(std::u32string_view text, const ReadOptions& options);

}  // namespace bitqueens::board_file
