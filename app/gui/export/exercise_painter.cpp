#include "exercise_painter.h"

#include <algorithm>

#include "shapes.h"

namespace bitqueens {
namespace {

constexpr double kLabelWidth = 76 * kPoint;
constexpr double kLargestCell = 22 * kPoint;
constexpr double kBitNumbersHeight = 13 * kPoint;
constexpr double kGap = 4 * kPoint;
/// A trace's last lines are the next row's masks.
constexpr int kNextMasks = 3;

double gapsOf(const Exercise& exercise) {
    return kBitNumbersHeight + (exercise.board ? kGap : 0);
}

double rowsOf(const Exercise& exercise) {
    return static_cast<double>(exercise.lines.size()) + (exercise.board ? exercise.width : 0);
}

double cellOf(const Exercise& exercise, const QSizeF& room) {
    return std::min({kLargestCell, (room.width() - kLabelWidth) / exercise.width,
                     (room.height() - gapsOf(exercise)) / rowsOf(exercise)});
}

QPen blackPen(double points) {
    return {Qt::black, points * kPoint, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin};
}

void drawFrame(QPainter& painter, const QRectF& rect, double points) {
    drawBox(painter, rect, 0, Qt::NoBrush, blackPen(points));
}

void drawLabel(QPainter& painter, const QRectF& firstCell, const QString& text) {
    const QRectF place(firstCell.left() - kLabelWidth, firstCell.top(), kLabelWidth - kGap,
                       firstCell.height());
    drawText(painter, place, text, fittedFont(Theme::mono(9 * kPoint), text, place.width()),
             Qt::black, Qt::AlignRight);
}

void paintBoard(QPainter& painter, const QRectF& corner, const Exercise& exercise, SheetPart part) {
    const double cell = corner.width();
    const int n = exercise.width;
    const int k = static_cast<int>(exercise.queens.size());
    const auto placeOf = [&](Square at) {
        return corner.translated(at.column * cell, at.row * cell);
    };
    for (int i = 0; i < n * n; ++i) drawFrame(painter, placeOf({i / n, i % n}), 0.4);
    drawFrame(painter, corner | placeOf({n - 1, n - 1}), 0.8);
    drawFrame(painter, placeOf({k, 0}) | placeOf({k, n - 1}), 2);
    drawLabel(painter, placeOf({k, 0}), QString("k = %1 →").arg(k));

    for (const Square square : exercise.board->squaresWith(Cell::Blocked)) {
        for (const double slope : {-1.0, 1.0})
            drawStroke(painter, shrunk(placeOf(square), cell / 4), slope, blackPen(1.3));
    }
    for (const Square square : exercise.board->squaresWith(Cell::Pinned))
        drawQueen(painter, placeOf(square), Qt::white, Qt::black);
    for (int row = 0; row < k; ++row)
        drawQueen(painter, placeOf({row, exercise.queens[row]}), Qt::black, Qt::white);
    const Square next{k, exercise.nextQueen};
    if (part == SheetPart::Key && exercise.board->at(next) == Cell::Open)
        drawText(painter, placeOf(next), "p", Theme::mono(cell * 0.6, true), Qt::black);
}

void paintLine(QPainter& painter, QRectF box, const Exercise& exercise, const ExerciseLine& line,
               SheetPart part) {
    drawLabel(painter, box, QString::fromStdString(line.label));
    for (int column = 0; column < exercise.width; ++column, box.translate(box.width(), 0)) {
        drawFrame(painter, box, 0.6);
        if (part == SheetPart::Questions && !line.given) continue;
        const bool set = hasBit(line.value, exercise.bitOfColumn(column));
        drawText(painter, box, set ? "1" : "0", Theme::mono(box.height() * 0.62, set), Qt::black);
    }
}

}  // namespace

double exerciseHeight(const Exercise& exercise, const QSizeF& room) {
    return rowsOf(exercise) * cellOf(exercise, room) + gapsOf(exercise);
}

void paintExercise(QPainter& painter, const QRectF& area, const Exercise& exercise, int number,
                   SheetPart part) {
    const double cell = cellOf(exercise, area.size());
    drawText(painter, {area.topLeft(), QSizeF(kLabelWidth, kBitNumbersHeight)},
             QString("%1.").arg(number), Theme::sans(12 * kPoint, true), Qt::black, Qt::AlignLeft);
    QRectF box(area.left() + kLabelWidth, area.top(), cell, cell);
    if (exercise.board) {
        paintBoard(painter, box, exercise, part);
        box.translate(0, exercise.width * cell);
    }
    for (int column = 0; column < exercise.width; ++column) {
        drawText(painter, {box.left() + column * cell, box.top(), cell, kBitNumbersHeight},
                 QString::number(exercise.bitOfColumn(column)), Theme::sans(7 * kPoint), Qt::black);
    }
    box.translate(0, kBitNumbersHeight);
    for (int i = 0; i < std::ssize(exercise.lines); ++i, box.translate(0, cell)) {
        if (exercise.board && i == std::ssize(exercise.lines) - kNextMasks) box.translate(0, kGap);
        paintLine(painter, box, exercise, exercise.lines[i], part);
    }
}

}  // namespace bitqueens
