#pragma once

#include <bitqueens/explain.h>
#include <bitqueens/heat.h>

#include "step_sentences.h"

namespace bitqueens {

/// How many solutions use a square, and what each kind of click on it would leave.
Sentence describeSquare(const Board& board, const Heat& heat, Square square);
QString describeReason(const PlainReason& reason, int size);
QString describeObstacle(const Board& obstacle);
QString describeRescues(std::size_t rescues);
}  // namespace bitqueens
