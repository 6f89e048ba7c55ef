#pragma once

#include <QPainter>

#include "gui/views/board/board_scene.h"

namespace bitqueens {

void paintBoard(QPainter& painter, const BoardScene& scene);

}  // namespace bitqueens
