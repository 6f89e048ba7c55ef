#include "worksheet.h"

#include <QBuffer>
#include <QPdfWriter>
#include <algorithm>

#include "exercise_painter.h"
#include "files.h"
#include "shapes.h"
#include "tr.h"

namespace bitqueens {
namespace {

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

QByteArray pdfOf(const Worksheet& sheet) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(sheet.source);
    pdf.setCreator("BitQueens");
    pdf.setResolution(kPointsPerInch * kPoint);
    pdf.setPageLayout({QPageSize(sheet.paper), QPageLayout::Portrait, QMarginsF() + kMarginPoints});
    {
        // The file is complete once the painter has gone.
        QPainter painter(&pdf);
        Pages pages(
            painter, QSize(pdf.width(), pdf.height()), [&pdf] { pdf.newPage(); }, sheet);
        pages.paint(SheetPart::Questions);
        pages.paint(SheetPart::Key);
    }
    return buffer.data();
}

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
    const QByteArray bytes = pdfOf(sheet);
    return writeWholeFile(file, [&](std::ostream& out) {
        out.write(bytes.constData(), bytes.size());
        return !stop;
    });
}

}  // namespace bitqueens
