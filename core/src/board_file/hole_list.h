// A board as `N M` and then M holes, each a row and a column.
#pragma once

#include "board_file/grid.h"

namespace bitqueens::board_file {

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

}  // namespace bitqueens::board_file
