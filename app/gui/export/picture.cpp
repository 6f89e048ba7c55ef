#include "gui/export/picture.h"

#include "gui/common/prose.h"
#include "gui/common/shapes.h"
#include "gui/common/text.h"
#include "gui/views/bits/bits_painter.h"
#include "gui/views/board/board_painter.h"
#include "gui/views/board/heat_painter.h"
#include "gui/views/code/code_painter.h"
#include "gui/views/code/stack_painter.h"

namespace bitqueens {
OrRefusal<Moment> reachCall(const Moment& from, Count call, const std::atomic<bool>& stop) {
    constexpr Count kTicksBetweenLooks = 1024;
    std::unique_ptr<Execution> execution = from.execution->clone();
    Tally tally = from.tally.value();
    // For a call out of reach, a short walk still finds the end of a small search.
    const Count goal = call > kFarthestCall ? tally.ticks + kLongestStretch : call;
    while (tally.ticks < goal) {
        if (stop) return Tr::tr("Stopped before it was done.");
        if (!execution->skip(std::min(goal - tally.ticks, kTicksBetweenLooks), tally)) {
            return Tr::tr("There is no call %1: this search ends with call %2.")
                .arg(countText(call), countText(tally.ticks));
        }
    }
    if (call > kFarthestCall) {
        return Tr::tr("Call %1 is too far to walk to. The farthest is %2.")
            .arg(countText(call), countText(kFarthestCall));
    }
    execution->runToOutcome(&tally);
    return Moment{std::move(execution), tally};
}

OrRefusal<std::vector<Moment>> momentsOf(const Moment& start, const AnimationRange& stretch,
                                         const std::atomic<bool>& stop) {
    std::vector<Moment> moments{start};
    const std::unique_ptr<Execution> now = start.execution->clone();
    std::optional<Tally> tally = start.tally;
    Count calls = now->position() == Position{} ? 0 : 1;
    while (now->forward()) {
        if (stop) return Tr::tr("Stopped before it was done.");
        const StepInfo at = now->info(stretch.stepSize);
        if (tally) tally->add(at);
        if (at.tick && ++calls > stretch.calls.value_or(kLongestStretch)) break;
        if (!at.endsStep) continue;
        moments.push_back({now->clone(), tally});
        const auto steps = std::ssize(moments) - 1;
        if (!stretch.calls && (at.solution || steps == kMostStepsUnasked)) break;
        if (steps > kMostSteps) {
            return Tr::tr(
                       "A GIF holds at most %1 steps, which is %2 calls here. "
                       "Choose fewer calls or a larger step.")
                .arg(countText(kMostSteps), countText(calls - 1));
        }
    }
    if (moments.size() == 1)
        return Tr::tr("No step ends in this stretch. Choose other calls or a smaller step.");
    return moments;
}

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
    theme.presenting = false;
    return theme;
}

BoardLayout layoutOf(const Picture& picture) {
    const int lines = picture.view == PictureView::Heat ? kLegendLines : 0;
    return {{0, 0, kBoardRoom, kBoardRoom},
            picture.board,
            BitOrder::Right,
            kBoardUnit,
            {.bits = false, .workbenchLines = lines, .margins = false}};
}

/// Below the legend. It has no height where there is no caption.
QRectF captionRoom(const Picture& picture) {
    const QRectF legend = layoutOf(picture).workbench();
    const Prose caption = picture.view == PictureView::Heat ? picture.caption : Prose();
    const double width = std::max(legend.width(), kBoardRoom * 0.6);
    const double height = proseHeight(caption, width, themeOf(picture, kBoardUnit));
    return caption.empty() ? QRectF() : QRectF(legend.left(), legend.bottom(), width, height + 24);
}

/// The board with its numbers, its legend and its caption.
QRect boardBounds(const Picture& picture) {
    const BoardLayout layout = layoutOf(picture);
    const QRectF all = layout.board() | layout.workbench() | captionRoom(picture);
    return (all + QMarginsF(32, 30, 16, 6) * kBoardUnit).toRect();
}

void paintBoardAlone(QPainter& painter, const Picture& picture) {
    HeatScene scene{picture.board, layoutOf(picture), themeOf(picture, kBoardUnit)};
    painter.translate(-boardBounds(picture).topLeft());
    if (picture.view == PictureView::Heat) {
        scene.analysis = picture.analysis;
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
    const QRectF left(page.topLeft(), QPointF(divide - 8 * theme.unit, page.bottom()));
    if (const std::optional<BoardState>& state = snapshot.board) {
        const BoardScene scene{
            poseBetween(t < 1 ? snapshotOf(picture, before).board.value_or(*state) : *state, *state,
                        t),
            {left, state->board, state->bit0, theme.unit, {.bitRows = state->mostBitRows}},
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
        picture.analysis.heat =
            HeatCache().exact(picture.analysis.filter.sumOf(picture.board), options);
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
