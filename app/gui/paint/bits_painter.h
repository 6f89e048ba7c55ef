#pragma once

#include <QPainter>

#include "scene.h"

namespace bitqueens {

/// The masks, each bit under its column.
void paintBits(QPainter& painter, const Scene& scene);

}  // namespace bitqueens
