// What every picture of a board has, whatever is then drawn on it.
#pragma once

#include <bitqueens/attacks.h>

#include <QPainter>

#include "stage_layout.h"
#include "theme.h"

namespace bitqueens {

struct BoardParts {
    QPainter& painter;
    const Board& board;
    const StageLayout& layout;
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

}  // namespace bitqueens
