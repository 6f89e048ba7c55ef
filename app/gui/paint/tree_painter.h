#pragma once

#include <QPainter>

#include "theme.h"
#include "tree_layout.h"

namespace bitqueens {

/// The heading, the legend and the tree. An empty layout stands for an index on its way.
void paintTree(QPainter& painter, const QRectF& area, const TreeLayout& layout,
               const TreeCursor& cursor, const Theme& theme);

/// Its queens, calls and solutions, a line each.
QString branchText(const Branch& branch);

}  // namespace bitqueens
