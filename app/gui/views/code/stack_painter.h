#pragma once

#include <bitqueens/search.h>

#include <QPainter>

#include "gui/common/theme.h"

namespace bitqueens {

/// Each call's own variables. Where they do not all fit, the innermost calls are shown.
void paintStack(QPainter& painter, const QRectF& area, const Snapshot& snapshot,
                const Theme& theme);

}  // namespace bitqueens
