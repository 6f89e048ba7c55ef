#pragma once

#include <QPainter>

#include "gui/common/theme.h"

namespace bitqueens {

/// Each variable with its value, and a whole number with its bits. The first ones have the room.
void paintVariables(QPainter& painter, const QRectF& area,
                    const std::vector<VariableValue>& variables, const Theme& theme);

/// For that many lines of them.
double variablesHeight(int lines, const Theme& theme);

}  // namespace bitqueens
