#include "gui/export/worksheet.h"

#include <QPainter>
#include <algorithm>

#include "course/exercise.h"
#include "gui/common/shapes.h"
#include "gui/common/text.h"
#include "gui/export/drawing.h"
#include "program/diagnosis_sentences.h"
#include "program/listing.h"

namespace bitqueens {
namespace {

/// Paper is painted in tenths of a point, so that whole-pixel font sizes are fine enough.
inline constexpr int kPoint = 10;

enum class SheetPart { Questions, Key };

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
    drawFitted(painter, place, text, Theme::mono(9 * kPoint), Qt::black, Qt::AlignRight);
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

/// The lines that hold the exercise's boxes: as they are asked, or put right.
QStringList codeOf(const Exercise& exercise, SheetPart part) {
    const Writing& writing = exercise.writing.value();
    const Notation notation = currentNotation();
    BoxTexts texts = rightTexts(exercise.withBlocks);
    for (const CodeBox box : kBoxes) {
        const bool asked = part == SheetPart::Questions && writing.boxes.contains(box);
        const std::string blank(box >= CodeBox::Row ? 13 : 26, '_');
        texts[box] = !asked                        ? notation.styled(texts[box])
                     : writing.start.contains(box) ? notation.renamed(writing.start.at(box))
                                                   : blank;
    }
    const Listing listing = skeletonOf(notation, texts, exercise.withBlocks);
    QStringList lines;
    for (const CodeBox box : writing.boxes)
        lines << QString::fromStdString(listing.lines[listing.boxes[box].line])
                     .section("//", 0, 0)
                     .trimmed();
    lines.removeDuplicates();
    return lines;
}

void paintWriting(QPainter& painter, QRectF area, const Exercise& exercise, SheetPart part) {
    const Writing& writing = exercise.writing.value();
    QStringList names;
    for (const CodeBox box : writing.boxes) names << toQString(boxName(box, currentNotation()));
    QString task = writing.boxes == everyBox()
                       ? Tr::tr("Write every line.")
                       : Tr::tr("Write the line: %1.").arg(names.join(", "));
    if (exercise.withBlocks) task += ' ' + Tr::tr("The blocked squares are in {blocked[k]}.");
    if (!writing.start.empty()) task = Tr::tr("Find the mistake, and put it right below.");
    painter.setFont(Theme::sans(9 * kPoint));
    painter.drawText(area.adjusted(2 * kBitNumbersHeight, kPoint, 0, 0), Qt::TextWordWrap, task);
    area.translate(0, kCodeLineHeight);
    area.setHeight(kCodeLineHeight);
    for (const QString& line : codeOf(exercise, part)) {
        drawFitted(painter, area, line, Theme::mono(9 * kPoint), Qt::black, Qt::AlignLeft);
        area.translate(0, kCodeLineHeight);
    }
    if (!writing.start.empty() && part == SheetPart::Questions)
        painter.fillRect(QRectF(area.left(), area.center().y(), area.width(), 0.6 * kPoint),
                         Qt::black);
}

/// The height that it takes when it is offered `room`.
double exerciseHeight(const Exercise& exercise, const QSizeF& room) {
    if (exercise.writing)
        return kCodeLineHeight * static_cast<double>(codeOf(exercise, SheetPart::Key).size() + 2);
    return rowsOf(exercise) * cellOf(exercise, room) + gapsOf(exercise);
}

/// In black on white alone, so that it survives a photocopier.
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

constexpr int kPointsPerInch = 72;
constexpr double kMarginPoints = 36;
constexpr double kGutter = 16 * kPoint;
constexpr double kLineHeight = 20 * kPoint;
constexpr int kColumns = 2;

bool anyBoardHas(const Worksheet& sheet, Cell cell) {
    return std::ranges::any_of(sheet.exercises, [cell](const Exercise& exercise) {
        return exercise.board && exercise.board->countOf(cell) > 0;
    });
}

QString instructionsFor(const Worksheet& sheet) {
    QStringList lines = {
        Tr::tr("Write 0 or 1 in each empty box. The small numbers name the bits. "
               "Drop any bit that leaves the boxes.")};
    if (anyBoardHas(sheet, Cell::Open)) {
        lines << Tr::tr(
                     "“{row}”, “{ld}” and “{rd}” mark the squares of the framed row that the "
                     "queens above attack: “{row}” straight down, “{ld}” on a diagonal away from "
                     "bit 0, “{rd}” on the other.")
              << Tr::tr(
                     "“{pos}” marks the free squares, where all the lines above it have 0, and "
                     "“{p}” is its lowest 1. Put a queen on “{p}”: the last three lines are the "
                     "next row’s masks.");
    }
    if (anyBoardHas(sheet, Cell::Blocked)) lines << Tr::tr("A crossed square is blocked.");
    if (anyBoardHas(sheet, Cell::Pinned))
        lines << Tr::tr("A queen in a white circle is pinned: the rest of her row is blocked.");
    return lines.join('\n');
}

/// Lays the exercises out in rows, and turns the page when one does not fit.
class Pages {
public:
    Pages(QPainter& painter, QSizeF page, std::function<void()> turnPage, const Worksheet& sheet)
        : painter_(painter),
          turnPage_(std::move(turnPage)),
          sheet_(sheet),
          width_(page.width()),
          bottom_(page.height() - kLineHeight) {}

    void paint(SheetPart part) {
        startPage(part);
        if (part == SheetPart::Questions) paintInstructions();
        // Two rows of the tallest exercises fit on any page, and the key looks like the sheet.
        if (room_.isEmpty())
            room_ = {(width_ - kGutter) / kColumns, (bottom_ - top_ - kGutter) / 2 - 1};
        const int count = static_cast<int>(sheet_.exercises.size());
        for (int first = 0; first < count; first += kColumns)
            paintRow(first, std::min(first + kColumns, count), part);
    }

private:
    void startPage(SheetPart part) {
        if (page_++ > 0) turnPage_();
        const QRectF head(0, 0, width_, kLineHeight);
        const bool isKey = part == SheetPart::Key;
        drawText(painter_, head, isKey ? Tr::tr("Answer key") : Tr::tr("Trace the bits"),
                 Theme::sans(16 * kPoint, true), Qt::black, Qt::AlignLeft);
        const QFont font = Theme::sans(10 * kPoint);
        if (!isKey) {
            const double start = width_ * 0.68;
            drawText(painter_, {0, 0, start - 4 * kPoint, kLineHeight}, Tr::tr("Name"), font,
                     Qt::black, Qt::AlignRight);
            painter_.fillRect(QRectF(start, kLineHeight * 0.8, width_ - start, 0.6 * kPoint),
                              Qt::black);
        }
        const QString source =
            QFontMetricsF(font).elidedText(sheet_.source.simplified(), Qt::ElideRight, width_);
        drawText(painter_, head.translated(0, kLineHeight), source, font, Qt::black, Qt::AlignLeft);
        drawText(painter_, head.translated(0, bottom_), QString("BitQueens · %1").arg(page_),
                 Theme::sans(8 * kPoint), Qt::black, Qt::AlignRight);
        top_ = 2 * kLineHeight + kGutter / 2;
    }

    void paintInstructions() {
        QRectF used;
        painter_.setFont(Theme::sans(9 * kPoint));
        painter_.drawText(QRectF(0, top_ - kGutter / 2, width_, bottom_ - top_), Qt::TextWordWrap,
                          instructionsFor(sheet_), &used);
        top_ = used.bottom() + kGutter * 0.75;
    }

    void paintRow(int first, int end, SheetPart part) {
        double height = 0;
        for (int i = first; i < end; ++i)
            height = std::max(height, exerciseHeight(sheet_.exercises[i], room_));
        if (top_ + height > bottom_) startPage(part);
        for (int i = first; i < end; ++i) {
            const QPointF corner((i - first) * (room_.width() + kGutter), top_);
            paintExercise(painter_, {corner, room_}, sheet_.exercises[i], i + 1, part);
        }
        top_ += height + kGutter;
    }

    QPainter& painter_;
    std::function<void()> turnPage_;
    const Worksheet& sheet_;
    double width_;
    double bottom_;
    double top_ = 0;
    QSizeF room_;
    int page_ = 0;
};

}  // namespace

QImage firstPageOf(Worksheet sheet, int height) {
    constexpr std::size_t kMostOnAPage = 16;
    sheet.exercises.resize(std::min(sheet.exercises.size(), kMostOnAPage));
    const QSizeF paper = QPageSize(sheet.paper).size(QPageSize::Point) * kPoint;
    const double scale = height / paper.height();
    QImage image((paper * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    const double margin = kMarginPoints * kPoint;
    painter.translate(margin, margin);
    const auto turnPage = [&] { painter.translate(0, paper.height()); };
    Pages(painter, paper - 2 * QSizeF(margin, margin), turnPage, sheet).paint(SheetPart::Questions);
    painter.end();
    return image;
}

std::error_code writeWorksheet(const Worksheet& sheet, const std::filesystem::path& file,
                               const std::atomic<bool>& stop) {
    const auto paint = [&](QPdfWriter& pdf, QPainter& painter) {
        Pages pages(
            painter, QSize(pdf.width(), pdf.height()), [&pdf] { pdf.newPage(); }, sheet);
        pages.paint(SheetPart::Questions);
        pages.paint(SheetPart::Key);
    };
    const QPageLayout page(QPageSize(sheet.paper), QPageLayout::Portrait,
                           QMarginsF() + kMarginPoints);
    return writeBytes(pdfOf(sheet.source, page, kPointsPerInch * kPoint, paint), file, stop);
}

}  // namespace bitqueens
