#include "picture.h"

#include "bits_painter.h"
#include "board_painter.h"
#include "code_painter.h"
#include "heat_painter.h"
#include "numbers.h"
#include "prose_painter.h"
#include "shapes.h"
#include "stack_painter.h"
#include "tr.h"
#include "verdict_sentences.h"

namespace bitqueens {
namespace {

constexpr QSize kSlide(1280, 720);
constexpr QSize kFrame(960, 540);
/// Type is a little larger than in the window, for the back of the room.
constexpr double kSlideUnits = 660;
constexpr double kStageShare = 0.52;
constexpr double kBoardRoom = 800;
constexpr double kBoardUnit = 1.5;

Theme themeOf(const Picture& picture, double unit) {
    Theme theme = picture.theme;
    theme.unit = unit;
    theme.fromAfar = false;
    return theme;
}

StageLayout boardLayout(const Picture& picture) {
    const int lines = picture.view == PictureView::Heat ? kLegendLines : 0;
    return {{0, 0, kBoardRoom, kBoardRoom},
            picture.moment.search,
            kBoardUnit,
            {.bits = false, .workbenchLines = lines, .margins = false}};
}

/// The board with its numbers and its legend.
QRect boardBounds(const Picture& picture) {
    const StageLayout layout = boardLayout(picture);
    return ((layout.board() | layout.workbench()) + QMarginsF(32, 30, 16, 6) * kBoardUnit).toRect();
}

void paintBoardAlone(QPainter& painter, const Picture& picture) {
    HeatScene scene{picture.board, boardLayout(picture), themeOf(picture, kBoardUnit)};
    if (picture.view == PictureView::Heat) {
        scene.heat = picture.heat;
        scene.solution = picture.solution;
    }
    painter.save();
    painter.translate(-boardBounds(picture).topLeft());
    paintHeat(painter, scene);
    painter.restore();
}

QString headingOf(const Picture& picture) {
    QStringList parts{QString("%1×%1").arg(picture.board.size())};
    if (const std::optional<Tally>& tally = picture.moment.tally; tally && tally->calls > 0) {
        parts << Tr::tr("call %1").arg(countText(tally->calls))
              << Tr::tr("%1 found so far").arg(countText(tally->solutions));
    }
    return parts.join("  ·  ");
}

Sentence sentenceOf(const Picture& picture) {
    if (picture.asked) return {Tr::tr("Your turn: the search waits for your answer."), {}};
    const auto& [search, tally] = picture.moment;
    if (picture.comparison && search.position() == picture.comparison->place)
        return describeMistake(picture.comparison->diagnosis,
                               search.typed()->interpreter.program());
    Telling telling{.size = search.stopsAt(picture.stepSize) ? picture.stepSize : StepSize::Line,
                    .editable = false};
    if (tally) telling.found = tally->solutions;
    return describeStep(search, telling);
}

void paintColumn(QPainter& painter, QRectF column, const Picture& picture, const Theme& theme) {
    const auto take = [&](double height) {
        const QRectF part(column.topLeft(), QSizeF(column.width(), std::round(height)));
        column.setTop(std::round(part.bottom() + 10 * theme.unit));
        return part;
    };
    const Search& search = picture.moment.search;
    drawText(painter, take(28 * theme.unit), headingOf(picture), Theme::sans(19 * theme.unit, true),
             theme.ink, Qt::AlignLeft);
    paintCode(painter,
              take(codeHeight(listingOf(currentNotation(), search), column.width(), theme)), search,
              picture.asked.value_or(litInstruction(search, picture.stepSize)), theme);
    paintSentence(painter, take(84 * theme.unit), sentenceOf(picture), theme);
    paintStack(painter, column, search, theme);
}

void paintSlide(QPainter& painter, QSize size, const Picture& picture, const Pose& pose) {
    const Theme theme = themeOf(picture, size.height() / kSlideUnits);
    const QRectF page = shrunk({{}, size}, std::round(18 * theme.unit));
    const double divide = std::round(size.width() * kStageShare);
    const QRectF stage(page.topLeft(), QPointF(divide - 8 * theme.unit, page.bottom()));
    const Scene scene{
        .board = picture.board,
        .pose = pose,
        .layout = {stage,
                   picture.moment.search,
                   theme.unit,
                   {.bitRows = picture.comparison ? picture.comparison->rowsOfBits() : 0}},
        .theme = theme,
        .concealed = picture.asked.has_value(),
        .comparison = picture.comparison};
    paintBoard(painter, scene);
    paintBits(painter, scene);
    paintColumn(painter, {QPointF(divide, page.top()), page.bottomRight()}, picture, theme);
}

void prepare(QPainter& painter, QSize size, const Theme& theme) {
    painter.fillRect(QRect({}, size), theme.panel);
    painter.setRenderHint(QPainter::Antialiasing);
}

/// With an alpha channel, Qt smooths text in grey and not for the subpixels of one screen.
QImage blankImage(QSize size) {
    return {size, QImage::Format_ARGB32_Premultiplied};
}

}  // namespace

QSize sizeOf(const Picture& picture) {
    return picture.view == PictureView::Search ? kSlide : boardBounds(picture).size();
}

void paintPicture(QPainter& painter, const Picture& picture) {
    prepare(painter, sizeOf(picture), picture.theme);
    if (picture.view != PictureView::Search) return paintBoardAlone(painter, picture);
    const Search& search = picture.moment.search;
    paintSlide(painter, kSlide, picture, poseBetween(search, search, 1));
}

QImage imageOf(const Picture& picture, double pixelRatio) {
    QImage image = blankImage(sizeOf(picture) * pixelRatio);
    image.fill(picture.theme.panel);
    image.setDevicePixelRatio(pixelRatio);
    QPainter painter(&image);
    paintPicture(painter, picture);
    painter.end();
    return image.convertToFormat(QImage::Format_RGB32);
}

QImage frameOf(const Picture& picture, const Search& before, double t) {
    QImage image = blankImage(kFrame);
    QPainter painter(&image);
    prepare(painter, kFrame, picture.theme);
    paintSlide(painter, kFrame, picture, poseBetween(before, picture.moment.search, t));
    painter.end();
    return image;
}

}  // namespace bitqueens
