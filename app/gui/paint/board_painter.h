#pragma once

#include <QPainter>

#include "scene.h"

namespace bitqueens {

void paintBoard(QPainter& painter, const Scene& scene);

}  // namespace bitqueens
