// The reader's last stage: lines to one board after another, with their titles.
#pragma once

#include <bitqueens/board_file.h>

#include "board_file/lines.h"

namespace bitqueens::board_file {

ReadResult readSequence(Lines lines, std::u32string_view blockedSymbols);

}  // namespace bitqueens::board_file
