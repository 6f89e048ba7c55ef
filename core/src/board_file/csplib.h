// CSPLib's parameter files: `letting n = 4` and `letting blocks = [[1,2],[3,4]]`, from 1.
#pragma once

#include "board_file/grid.h"

namespace bitqueens::board_file {

bool isCsplib(std::u32string_view text);

OneBoard readCsplib(std::u32string_view text);

}  // namespace bitqueens::board_file
