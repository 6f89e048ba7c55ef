#include "gui/export/picture.h"

#include "gui/common/shapes.h"
#include "gui/common/teaching_sentences.h"
#include "gui/common/text.h"
#include "gui/views/bits/bits_painter.h"
#include "gui/views/bits/operator_view.h"
#include "gui/views/board/board_painter.h"
#include "gui/views/board/heat_painter.h"
#include "gui/views/code/code_painter.h"
#include "gui/views/code/stack_painter.h"
#include "gui/views/code/variables_painter.h"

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

Snapshot snapshotOf(const Picture& picture, const Execution& execution) {
    SnapshotOptions options{
        .notation = currentNotation(),
        .stepSize = execution.info(picture.stepSize).endsStep ? picture.stepSize : StepSize::Line,
        .asked = picture.asked};
    if (picture.moment.tally) options.found = picture.moment.tally->solutions;
    return execution.snapshot(options);
}

/// Cuts that much off the top of `column`.
QRectF takeTop(QRectF& column, double height, const Theme& theme) {
    const QRectF part(column.topLeft(), QSizeF(column.width(), std::round(height)));
    column.setTop(std::round(part.bottom() + 10 * theme.unit));
    return part;
}

/// In at most that share of the column.
void paintCaption(QPainter& painter, QRectF& column, const Prose& caption, double share,
                  Theme theme) {
    theme.unit *= 1.25;
    const double wanted = proseHeight(caption, column.width(), theme);
    paintProse(painter, takeTop(column, std::min(wanted, column.height() * share), theme), caption,
               theme);
}

void paintColumn(QPainter& painter, QRectF column, const Picture& picture, const Snapshot& snapshot,
                 double t, const Theme& theme) {
    const auto shows = [&](Panel panel) { return picture.panels.contains(panel); };
    if (picture.caption.empty()) {
        drawText(
            painter, takeTop(column, 28 * theme.unit, theme),
            tallyText(picture.board.size(), picture.hasCalls() ? picture.moment.tally : Tally{}),
            Theme::sans(19 * theme.unit, true), theme.ink, Qt::AlignLeft);
    } else {
        paintCaption(painter, column, picture.caption, shows(Panel::Code) ? 0.4 : 0.7, theme);
    }
    const double sentence = shows(Panel::Sentence) ? 84 * theme.unit : 0;
    const double operators =
        shows(Panel::Workbench) && picture.stepSize == StepSize::Operator
            ? std::min(snapshot.operators.mostLines * 32 * theme.unit, column.height() / 3)
            : 0;
    const double variables =
        shows(Panel::Stack) && !snapshot.variables.empty() ? variablesHeight(3, theme) : 0;
    if (shows(Panel::Code)) {
        const double room = column.height() - sentence - operators - variables - 20 * theme.unit;
        const SourceView source = picture.source.value_or(snapshot.source);
        const double whole = codeHeight(source, column.width(), theme);
        paintCode(painter, takeTop(column, std::min(whole, room), theme), source, theme);
    }
    if (operators > 0)
        paintStepRows(painter, takeTop(column, operators, theme), snapshot, t, theme);
    const bool isWrong = snapshot.board && snapshot.board->discrepancy;
    if (sentence > 0) {
        paintSentence(painter, takeTop(column, sentence, theme),
                      proseOf(isWrong ? snapshot.board->discrepancy->sentence : snapshot.sentence),
                      theme);
    }
    if (!shows(Panel::Stack)) return;
    if (variables > 0) return paintVariables(painter, column, snapshot.variables, theme);
    if (column.height() > 50 * theme.unit) paintStack(painter, column, snapshot, theme);
}

void paintTrick(QPainter& painter, QRectF page, const Picture& picture, Snapshot snapshot, double t,
                const Theme& theme) {
    if (!picture.caption.empty()) paintCaption(painter, page, picture.caption, 0.35, theme);
    const bool isPlain = snapshot.operators.switches || !picture.panels.contains(Panel::Code);
    if (!isPlain) {
        Theme large = theme;
        large.unit *= snapshot.source.lines.size() > 4 ? 1 : 1.3;
        const double whole = codeHeight(snapshot.source, page.width(), large);
        paintCode(painter, takeTop(page, std::min(whole, page.height() * 0.38), theme),
                  snapshot.source, large);
    }
    // Like a row with no carries, it is left blank.
    if (picture.asked) snapshot.operators.lines.back().kind = OperatorRow::Kind::Carry;
    const bool speaks = !isPlain && !picture.asked;
    paintStepRows(painter, takeTop(page, page.height() - (speaks ? 76 * theme.unit : 0), theme),
                  snapshot, t, theme);
    if (speaks && snapshot.source.lit)
        paintSentence(painter, page, proseOf(snapshot.sentence), theme);
}

void paintSlide(QPainter& painter, QSize size, const Picture& picture, const Execution& before,
                double t) {
    const Snapshot snapshot = snapshotOf(picture, *picture.moment.execution);
    const Theme theme = themeOf(picture, size.height() / kSlideUnits);
    const QRectF page = shrunk({{}, size}, std::round(18 * theme.unit));
    if (!snapshot.board) return paintTrick(painter, page, picture, snapshot, t, theme);
    const BoardState& state = *snapshot.board;
    const double divide = std::round(size.width() * kStageShare);
    const QRectF left(page.topLeft(), QPointF(divide - 8 * theme.unit, page.bottom()));
    const BoardScene scene{
        poseBetween(t < 1 ? snapshotOf(picture, before).board.value_or(state) : state, state, t),
        {left,
         state.board,
         state.bit0,
         theme.unit,
         {.bits = picture.panels.contains(Panel::Bits) && state.hasBits(),
          .bitRows = state.mostBitRows,
          .lookups = state.hasLookups()}},
        theme};
    paintBoard(painter, scene);
    paintBits(painter, scene);
    paintColumn(painter, {QPointF(divide, page.top()), page.bottomRight()}, picture, snapshot, t,
                theme);
}

}  // namespace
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

OrRefusal<std::vector<Moment>> momentsOf(const Moment& start, const AnimationRange& range,
                                         const std::atomic<bool>& stop) {
    std::vector<Moment> moments{start};
    const std::unique_ptr<Execution> now = start.execution->clone();
    std::optional<Tally> tally = start.tally;
    Count calls = now->position() == Position{} ? 0 : 1;
    while (now->forward()) {
        if (stop) return Tr::tr("Stopped before it was done.");
        const StepInfo at = now->info(range.stepSize);
        if (tally) tally->add(at);
        if (at.tick && ++calls > range.calls.value_or(kLongestStretch)) break;
        if (!at.endsStep) continue;
        moments.push_back({now->clone(), tally});
        const auto steps = std::ssize(moments) - 1;
        if (!range.calls && (at.solution || steps == kMostStepsUnasked)) break;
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

std::vector<Moment> momentsUpTo(const Moment& end, StepSize stepSize) {
    std::vector<Moment> moments{end};
    const std::unique_ptr<Execution> now = end.execution->clone();
    while (std::ssize(moments) <= kMostStepsUnasked && now->back(stepSize))
        moments.push_back({now->clone(), std::nullopt});
    std::ranges::reverse(moments);
    return moments;
}

void addHeatIfMissing(Picture& picture, const CountOptions& options) {
    if (picture.lacksHeat())
        picture.analysis.heat =
            HeatCache().exact(picture.analysis.filter.sumOf(picture.board), options);
}

Drawing drawingOf(const Picture& picture) {
    const bool slide = picture.view == PictureView::Search;
    return {picture.isOfTrick() ? Tr::tr("Bit trick") : QString("%1×%1").arg(picture.board.size()),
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
