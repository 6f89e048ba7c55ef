// Solutions as other programs print them. Each queen is read as a pin.
#pragma once

#include "board_file/symbols.h"

namespace bitqueens::board_file {

/// A line such as `2 4 1 3`: each of the columns from 1 to n once, for a size of 4 or more.
std::optional<Board> columnListOn(const Line& line);

/// LeetCode's `[[".Q..","...Q","Q...","..Q."]]`, in which a dot is empty. Nothing unless the text
/// has such a list.
std::optional<ReadResult> readQuotedRows(std::u32string_view text, const ReadOptions& options);

}  // namespace bitqueens::board_file
