#include "gui/views/board/board_parts.h"

#include <algorithm>
#include <cmath>

#include "gui/common/shapes.h"
#include "gui/common/text.h"

namespace bitqueens {

void BoardParts::coordinates(int boldRow) const {
    const double pixels = 13 * theme.unit;
    int every = 1;
    while (every * layout.cell() < (board.size() > 16 ? 1.9 : 1.3) * pixels) every *= 2;
    const QRectF seen = layout.board();
    const double gap = 8 * theme.unit;
    for (int i = every - 1; i < board.size(); i += every) {
        const QString number = QString::number(i + 1);
        const QPointF centre = layout.square(i, i).center();
        if (centre.x() > seen.left() && centre.x() < seen.right()) {
            drawText(painter, {centre.x(), seen.top() - gap - pixels, 0, pixels + gap / 2}, number,
                     Theme::sans(pixels), theme.muted);
        }
        if (centre.y() > seen.top() && centre.y() < seen.bottom()) {
            const bool current = i == boldRow;
            drawText(painter, {seen.left() - gap - 30, centre.y(), 30, 0}, number,
                     Theme::sans(pixels, current), current ? theme.ink : theme.muted,
                     Qt::AlignRight);
        }
    }
}

void BoardParts::squares() const {
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(layout.board(), theme.lightSquare);
    for (int row = 0; row < board.size(); ++row) {
        for (int column = 1 - row % 2; column < board.size(); column += 2) {
            painter.fillRect(layout.square(row, column), theme.darkSquare);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void BoardParts::blocks() const {
    for (const Square square : board.squaresWith(Cell::Blocked))
        drawBlock(painter, rectOf(square), theme);
}

void BoardParts::pins() const {
    for (const Clash& pair : clashesAmong(board.squaresWith(Cell::Pinned))) clash(pair);
    for (const Square square : board.squaresWith(Cell::Pinned)) {
        const QRectF rect = rectOf(square);
        drawBox(painter, shrunk(rect, std::round(layout.cell() / 24)), layout.cell() / 10,
                faded(theme.solution, 0.45));
        drawQueen(painter, rect,
                  layout.cell() < kSmallestMarkedCell ? theme.solution : theme.queenInk,
                  theme.queenDisc);
    }
}

void BoardParts::clash(const Clash& pair) const {
    const auto [a, b] = pair;
    painter.setPen(QPen(theme.deadEnd, lineWidth() * 1.5, Qt::DotLine));
    painter.drawLine(rectOf(a).center(), rectOf(b).center());
    for (const Square end : {a, b}) drawBox(painter, rectOf(end), layout.cell(), theme.deadEnd);
}

void BoardParts::queen(const QRectF& square, bool inSolution) const {
    if (inSolution) return drawQueen(painter, square, theme.solution, theme.panel);
    drawQueen(painter, square, layout.cell() < kSmallestMarkedCell ? theme.ink : theme.queenDisc,
              theme.queenInk);
}

void BoardParts::pointer(std::optional<QPointF> point) const {
    const auto square = point ? layout.squareAt(*point) : std::nullopt;
    if (!square) return;
    drawBox(painter, shrunk(layout.square(square->row, square->column), 1), layout.cell() / 10,
            Qt::NoBrush, QPen(theme.ink, 2 * theme.unit));
}

double BoardParts::lineWidth() const {
    return std::clamp(layout.cell() / 11, 1.0, 6 * theme.unit);
}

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
