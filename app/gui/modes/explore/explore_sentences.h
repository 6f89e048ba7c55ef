#pragma once

#include "gui/common/prose.h"
#include "gui/views/board/finding.h"

namespace bitqueens {

struct Caption {
    QString headline;
    QString detail;
};

/// What the analysis says of one square, if anything.
Caption describeSquare(const Board& board, const Analysis& analysis, Square square);
/// What the figures of the analysis's map are.
QString describeMap(const Board& board, const Analysis& analysis);
/// What stands out in the map, or why there is no solution.
Prose describeFinding(const Board& board, const Analysis& analysis, const Theme& theme);

}  // namespace bitqueens
