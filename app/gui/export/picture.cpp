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
            picture.board,
            BitOrder::Right,
            kBoardUnit,
            {.bits = false, .workbenchLines = lines, .margins = false}};
}

/// Below the legend. It has no height where there is no caption.
QRectF captionRoom(const Picture& picture) {
    const QRectF legend = boardLayout(picture).workbench();
    const Prose caption = picture.view == PictureView::Heat ? picture.caption : Prose();
    const double width = std::max(legend.width(), kBoardRoom * 0.6);
    const double height = proseHeight(caption, width, themeOf(picture, kBoardUnit));
    return caption.empty() ? QRectF() : QRectF(legend.left(), legend.bottom(), width, height + 24);
}

/// The board with its numbers, its legend and its caption.
QRect boardBounds(const Picture& picture) {
    const StageLayout layout = boardLayout(picture);
    const QRectF all = layout.board() | layout.workbench() | captionRoom(picture);
    return (all + QMarginsF(32, 30, 16, 6) * kBoardUnit).toRect();
}

void paintBoardAlone(QPainter& painter, const Picture& picture) {
    HeatScene scene{picture.board, boardLayout(picture), themeOf(picture, kBoardUnit)};
    painter.translate(-boardBounds(picture).topLeft());
    if (picture.view == PictureView::Heat) {
        scene.finding = picture.finding;
        paintProse(painter, captionRoom(picture), picture.caption, scene.theme);
    }
    paintHeat(painter, scene);
}

QString headingOf(const Picture& picture) {
    QStringList parts{QString("%1×%1").arg(picture.board.size())};
    if (const std::optional<Tally>& tally = picture.moment.tally; tally && tally->ticks > 0) {
        parts << Tr::tr("call %1").arg(countText(tally->ticks))
              << Tr::tr("%1 found so far").arg(countText(tally->solutions));
    }
    return parts.join("  ·  ");
}

Snapshot snapshotOf(const Picture& picture, const Execution& execution) {
    SnapshotOptions options{
        .notation = currentNotation(),
        .stepSize = execution.info(picture.stepSize).endsStep ? picture.stepSize : StepSize::Line,
        .asked = picture.asked};
    if (picture.moment.tally) options.found = picture.moment.tally->solutions;
    return execution.snapshot(options);
}

void paintColumn(QPainter& painter, QRectF column, const Picture& picture, const Snapshot& snapshot,
                 const Theme& theme) {
    const auto take = [&](double height) {
        const QRectF part(column.topLeft(), QSizeF(column.width(), std::round(height)));
        column.setTop(std::round(part.bottom() + 10 * theme.unit));
        return part;
    };
    drawText(painter, take(28 * theme.unit), headingOf(picture), Theme::sans(19 * theme.unit, true),
             theme.ink, Qt::AlignLeft);
    paintCode(painter, take(codeHeight(snapshot.source, column.width(), theme)), snapshot.source,
              theme);
    const bool isWrong = snapshot.board && snapshot.board->discrepancy;
    paintSentence(painter, take(84 * theme.unit),
                  proseOf(isWrong ? snapshot.board->discrepancy->sentence : snapshot.sentence),
                  theme);
    paintStack(painter, column, snapshot, theme);
}

void paintSlide(QPainter& painter, QSize size, const Picture& picture, const Execution& before,
                double t) {
    const Snapshot snapshot = snapshotOf(picture, *picture.moment.execution);
    const Theme theme = themeOf(picture, size.height() / kSlideUnits);
    const QRectF page = shrunk({{}, size}, std::round(18 * theme.unit));
    const double divide = std::round(size.width() * kStageShare);
    const QRectF stage(page.topLeft(), QPointF(divide - 8 * theme.unit, page.bottom()));
    if (const std::optional<BoardState>& state = snapshot.board) {
        const Scene scene{
            poseBetween(t < 1 ? snapshotOf(picture, before).board.value_or(*state) : *state, *state,
                        t),
            {stage, state->board, state->bit0, theme.unit, {.bitRows = state->mostBitRows}},
            theme};
        paintBoard(painter, scene);
        paintBits(painter, scene);
    }
    paintColumn(painter, {QPointF(divide, page.top()), page.bottomRight()}, picture, snapshot,
                theme);
}

}  // namespace

void addHeatIfMissing(Picture& picture, const CountOptions& options) {
    if (picture.lacksHeat())
        picture.finding.heat =
            HeatMemory().exact(picture.finding.lens.sumOf(picture.board), options);
}

Drawing drawingOf(const Picture& picture) {
    const bool slide = picture.view == PictureView::Search;
    return {QString("%1×%1").arg(picture.board.size()),
            slide ? kSlide : boardBounds(picture).size(), picture.theme.panel,
            [picture, slide](QPainter& painter) {
                if (!slide) return paintBoardAlone(painter, picture);
                paintSlide(painter, kSlide, picture, *picture.moment.execution, 1);
            }};
}

QImage frameOf(const Picture& picture, const Execution& before, double t) {
    const auto paint = [&](QPainter& painter) { paintSlide(painter, kFrame, picture, before, t); };
    return imageOf({{}, kFrame, picture.theme.panel, paint}, 1);
}

}  // namespace bitqueens
