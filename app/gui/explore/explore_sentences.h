#pragma once

#include "finding.h"
#include "prose_painter.h"

namespace bitqueens {

struct Caption {
    QString headline;
    QString detail;
};

/// What the finding's map says of one square.
Caption describeSquare(const Board& board, const Finding& finding, Square square);
/// What the figures of the finding's map are.
QString describeMap(const Board& board, const Finding& finding);
/// What stands out in the map, or why there is no solution.
Prose describeFinding(const Board& board, const Finding& finding, const Theme& theme);

}  // namespace bitqueens
