#pragma once

#include <QPainter>

#include "scene.h"

namespace bitqueens {

/// In place of the usual bits: a wrong call's masks, each above what it should be. On the board it
/// marks the wrong square, and the attacks that the program has lost.
void paintComparison(QPainter& painter, const Scene& scene);

}  // namespace bitqueens
