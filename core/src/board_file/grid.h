// The reader's last stage: lines to boards, each a size and then its rows.
#pragma once

#include <bitqueens/board_file.h>

#include "board_file/lines.h"

namespace bitqueens::board_file {

ReadResult readGrids(Lines lines, std::u32string_view blockedSymbols);

}  // namespace bitqueens::board_file
