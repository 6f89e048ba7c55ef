#pragma once

#include <bitqueens/heat_figures.h>

#include "count/open_squares.h"

namespace bitqueens {

/// Makes an estimate agree with its board: a closed square is 0, and any other is above 0 or else
/// unknown.
void fitToBoard(HeatFigures& estimate, const counting::OpenSquares& open);

}  // namespace bitqueens
