#pragma once

#include <QPainter>

#include "gui/views/board/board_scene.h"

namespace bitqueens {

/// The masks, each bit under its column.
void paintBits(QPainter& painter, const BoardScene& scene);

}  // namespace bitqueens
