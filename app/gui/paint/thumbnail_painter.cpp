#include "thumbnail_painter.h"

#include <cmath>

#include "numbers.h"
#include "shapes.h"
#include "tr.h"

namespace bitqueens {

void paintThumbnail(QPainter& painter, const QRectF& tile, const Thumbnail& thumbnail,
                    const Theme& theme) {
    const int n = thumbnail.board.size();
    const double room = tile.width() - 12 * theme.unit;
    const double cell = room / n < 3 ? room / n : std::floor(room / n);
    const QRectF board(std::round(tile.center().x() - cell * n / 2),
                       std::round(tile.top() + 6 * theme.unit), cell * n, cell * n);
    const auto square = [&](int row, int column) {
        return QRectF(board.left() + column * cell, board.top() + row * cell, cell, cell);
    };
    if (thumbnail.selected)
        drawBox(painter, shrunk(tile, 1), 6 * theme.unit, theme.litLine, QPen(theme.solution, 2));
    painter.fillRect(board, theme.lightSquare);
    if (thumbnail.solution == nullptr) return;

    for (int row = 0; row < n && cell >= 5; ++row) {
        for (int column = 1 - row % 2; column < n; column += 2)
            painter.fillRect(square(row, column), faded(theme.darkSquare, 0.6));
    }
    for (const Square blocked : thumbnail.board.squaresWith(Cell::Blocked)) {
        painter.fillRect(square(blocked.row, blocked.column), faded(theme.blocked, 0.3));
    }
    painter.setPen(Qt::NoPen);
    for (int row = 0; row < n; ++row) {
        const int column = thumbnail.solution->queens[row];
        painter.setBrush(thumbnail.board.at({row, column}) == Cell::Pinned ? theme.ink
                                                                           : theme.solution);
        const double radius = std::max(cell * 0.45, 2 * theme.unit);
        painter.drawEllipse(square(row, column).center(), radius, radius);
    }

    QString label = countText(thumbnail.solution->number);
    if (thumbnail.showsFamily && thumbnail.solution->family > 1)
        label = Tr::tr("%1 · %2 alike").arg(label).arg(thumbnail.solution->family);
    const QRectF below(tile.left(), board.bottom(), tile.width(), tile.bottom() - board.bottom());
    drawText(painter, below, label, fittedFont(Theme::sans(13 * theme.unit), label, room),
             theme.muted);
}

}  // namespace bitqueens
