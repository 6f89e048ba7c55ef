#pragma once

#include <QPainter>

#include "analysis/solution_list.h"
#include "gui/common/theme.h"
#include "gui/views/board/board_layout.h"
#include "search/attacks.h"

namespace bitqueens {

// What every picture of a board has, whatever is then drawn on it.

struct BoardParts {
    QPainter& painter;
    const Board& board;
    const BoardLayout& layout;
    const Theme& theme;

    void coordinates(int boldRow = -1) const;
    void squares() const;
    void blocks() const;
    /// With a red line between those that attack each other.
    void pins() const;
    void clash(const Clash& pair) const;
    void queen(const QRectF& square, bool inSolution) const;
    void pointer(std::optional<QPointF> point) const;

    double lineWidth() const;
    QRectF rectOf(Square square) const { return layout.square(square.row, square.column); }
};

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
