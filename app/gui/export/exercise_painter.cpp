#include "exercise_painter.h"

#include <algorithm>

#include "listing.h"
#include "shapes.h"
#include "syntax_sentences.h"
#include "tr.h"

namespace bitqueens {
namespace {

constexpr double kLabelWidth = 76 * kPoint;
constexpr double kLargestCell = 22 * kPoint;
constexpr double kBitNumbersHeight = 13 * kPoint;
constexpr double kCodeLineHeight = 28 * kPoint;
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
    const bool hasK = exercise.board != Board(n);
    drawLabel(painter, placeOf({k, 0}), hasK ? withNames("{k} = %1 →").arg(k) : "→");

    for (const Square square : exercise.board->squaresWith(Cell::Blocked)) {
        for (const double slope : {-1.0, 1.0})
            drawStroke(painter, shrunk(placeOf(square), cell / 4), slope, blackPen(1.3));
    }
    for (const Square square : exercise.board->squaresWith(Cell::Pinned))
        drawQueen(painter, placeOf(square), Qt::white, Qt::black);
    for (int row = 0; row < k; ++row)
        drawQueen(painter, placeOf({row, exercise.queens[row]}), Qt::black, Qt::white);
    const Square next{k, exercise.nextQueen};
    if (part == SheetPart::Key && exercise.board->at(next) == Cell::Open) {
        const QString p = variableName(Variable::P);
        drawText(painter, placeOf(next), p, fittedFont(Theme::mono(cell * 0.6, true), p, cell),
                 Qt::black);
    }
}

void paintLine(QPainter& painter, QRectF box, const Exercise& exercise, const ExerciseLine& line,
               SheetPart part) {
    drawLabel(
        painter, box,
        exercise.board ? withNames(QString("{%1}").arg(line.label.c_str())) : line.label.c_str());
    for (int column = 0; column < exercise.width; ++column, box.translate(box.width(), 0)) {
        drawFrame(painter, box, 0.6);
        if (part == SheetPart::Questions && !line.given) continue;
        const bool set = hasBit(line.value, exercise.bitOfColumn(column));
        drawText(painter, box, set ? "1" : "0", Theme::mono(box.height() * 0.62, set), Qt::black);
    }
}

/// The lines that hold the exercise's holes: as they are asked, or put right.
QStringList codeOf(const Exercise& exercise, SheetPart part) {
    const Writing& writing = exercise.writing.value();
    const Notation notation = currentNotation();
    HoleTexts texts = rightTexts(exercise.withBlocks);
    for (const Hole hole : kHoles) {
        const bool asked = part == SheetPart::Questions && writing.holes.contains(hole);
        const std::string blank(hole >= Hole::Row ? 13 : 26, '_');
        texts[hole] = !asked                         ? notation.styled(texts[hole])
                      : writing.start.contains(hole) ? notation.renamed(writing.start.at(hole))
                                                     : blank;
    }
    const Listing listing = skeletonOf(notation, texts, exercise.withBlocks);
    QStringList lines;
    for (const Hole hole : writing.holes)
        lines << QString::fromStdString(listing.lines[listing.holes[hole].line])
                     .section("//", 0, 0)
                     .trimmed();
    lines.removeDuplicates();
    return lines;
}

void paintWriting(QPainter& painter, QRectF area, const Exercise& exercise, SheetPart part) {
    const Writing& writing = exercise.writing.value();
    QStringList names;
    for (const Hole hole : writing.holes) names << toQString(holeName(hole, currentNotation()));
    QString task = writing.holes == everyHole()
                       ? Tr::tr("Write every line.")
                       : Tr::tr("Write the line: %1.").arg(names.join(", "));
    if (exercise.withBlocks) task += ' ' + Tr::tr("The blocked squares are in {blocked[k]}.");
    if (!writing.start.empty()) task = Tr::tr("Find the mistake, and put it right below.");
    painter.setFont(Theme::sans(9 * kPoint));
    painter.drawText(area.adjusted(2 * kBitNumbersHeight, kPoint, 0, 0), Qt::TextWordWrap, task);
    area.translate(0, kCodeLineHeight);
    area.setHeight(kCodeLineHeight);
    for (const QString& line : codeOf(exercise, part)) {
        drawText(painter, area, line, fittedFont(Theme::mono(9 * kPoint), line, area.width()),
                 Qt::black, Qt::AlignLeft);
        area.translate(0, kCodeLineHeight);
    }
    if (!writing.start.empty() && part == SheetPart::Questions)
        painter.fillRect(QRectF(area.left(), area.center().y(), area.width(), 0.6 * kPoint),
                         Qt::black);
}

}  // namespace

double exerciseHeight(const Exercise& exercise, const QSizeF& room) {
    if (exercise.writing)
        return kCodeLineHeight * static_cast<double>(codeOf(exercise, SheetPart::Key).size() + 2);
    return rowsOf(exercise) * cellOf(exercise, room) + gapsOf(exercise);
}

void paintExercise(QPainter& painter, const QRectF& area, const Exercise& exercise, int number,
                   SheetPart part) {
    drawText(painter, {area.topLeft(), QSizeF(kLabelWidth, kBitNumbersHeight)},
             QString("%1.").arg(number), Theme::sans(12 * kPoint, true), Qt::black, Qt::AlignLeft);
    if (exercise.writing) return paintWriting(painter, area, exercise, part);
    const double cell = cellOf(exercise, area.size());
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
