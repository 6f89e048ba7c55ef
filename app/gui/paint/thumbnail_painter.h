#pragma once

#include <bitqueens/solution_list.h>

#include <QPainter>

#include "theme.h"

namespace bitqueens {

struct Thumbnail {
    const Board& board;
    /// Null while it is being made.
    const ListedSolution* solution = nullptr;
    bool showsFamily = false;
    bool selected = false;
};

/// A small square board with its number below, filling `tile`.
void paintThumbnail(QPainter& painter, const QRectF& tile, const Thumbnail& thumbnail,
                    const Theme& theme);

}  // namespace bitqueens
