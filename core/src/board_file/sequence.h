// The reader's last stage: lines to one board after another, with their titles.
#pragma once

#include "board_file/symbols.h"

namespace bitqueens::board_file {

ReadResult readSequence(const Lines& lines, const ReadOptions& options);

}  // namespace bitqueens::board_file
