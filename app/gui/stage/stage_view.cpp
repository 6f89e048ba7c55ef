#include "stage_view.h"

#include <QMouseEvent>

#include "bits_painter.h"
#include "board_painter.h"
#include "tr.h"
#include "workbench_view.h"

namespace bitqueens {

StageView::StageView(Stage& stage, Appearance& appearance)
    : BoardView(stage, appearance, Tr::tr("Board and bit masks"),
                [this](QPainter& painter, auto&&...) {
                    const Scene now = scene();
                    paintBoard(painter, now);
                    paintBits(painter, now);
                }),
      workbench_(new WorkbenchView(stage, appearance)) {
    workbench_->setParent(this);
    setObjectName("stage");
    connect(&stage.quiz, &Quiz::changed, this, [this] { update(); });
    connect(&stage.playback, &Playback::moved, this, &StageView::followSearch);
    connect(&stage.playback, &Playback::animated, this, [this] { update(); });
    connect(&stage.playback, &Playback::controlsChanged, this, &StageView::relayout);
}

void StageView::relayout() {
    workbench_->placeUnder(stageLayout(), theme());
    update();
}

StageLayout StageView::stageLayout() const {
    const int needed = state().mostBitRows;
    // A click may block a square, and the board must not then move from under the mouse.
    const int rows = stage().view.editable() ? kBitRows : 0;
    const Theme& uncapped = appearance().theme();
    return {rect(),
            stage().onShow->board,
            stage().onShow->rules.bit0,
            theme().unit,
            {.zoom = zoom(),
             .bits = stage().view.shows(Panel::Bits),
             .bitRows = std::max(rows, needed),
             .workbenchLines = WorkbenchView::linesWanted(stage()),
             .legends = !uncapped.fromAfar || needed > 0,
             .bitScale = appearance().textScale(),
             .leastRowHeight = uncapped.fromAfar ? 26 * uncapped.unit : 0}};
}

BoardState StageView::stateOf(const Snapshot& snapshot) const {
    return snapshot.board ? *snapshot.board
                          : BoardState{stage().onShow->board, stage().onShow->rules.bit0};
}

Scene StageView::scene() const {
    const Playback& playback = stage().playback;
    const auto before = playback.snapshotBefore(stage().snapshotOptions());
    return {poseBetween(stateOf(*before), state(), playback.phase()), stageLayout(), theme(),
            pointer()};
}

void StageView::followSearch() {
    update();
    if (zoom().factor <= 1) return;
    const BoardState now = state();
    const int row = now.rows.back().p ? now.depth() : now.depth() - 1;
    if (row >= 0) reveal({row + 1, now.columnOfBit(bitIndex(now.rows[row].p.value()))});
}

std::optional<double> StageView::rowBelow() const {
    const StageLayout layout = stageLayout();
    return layout.showsBits() ? std::optional(layout.strip(BitRow::Pos).center().y())
                              : std::nullopt;
}

std::optional<int> StageView::branchAt(QPointF point) const {
    const StageLayout layout = stageLayout();
    if (!layout.showsBits() || !layout.strip(BitRow::Pos).contains(point) ||
        !stage().playback.execution().hasPaths())
        return std::nullopt;
    const BoardState now = state();
    const int column = layout.squareAt({point.x(), layout.board().top()}).value().column;
    const bool free = !now.concealed && !now.discrepancy &&
                      (now.rows.back().pos.value_or(0) & now.bitOfColumn(column)) != 0;
    return free ? std::optional(column) : std::nullopt;
}

void StageView::activateAt(QPointF point) {
    const std::optional<int> column = branchAt(point);
    if (!column) return;
    Path path = stage().playback.position().path;
    path.resize(state().depth());
    path.push_back(*column);
    if (const auto there = outcomeOfCall(stage().playback.execution(), path))
        stage().playback.animateTo(*there);
}

void StageView::mousePressEvent(QMouseEvent* event) {
    Quiz& quiz = stage().quiz;
    const BoardState now = state();
    const std::optional<Square> square = stageLayout().squareAt(event->position());
    const bool asksForSquares = quiz.awaitsAnswer() && (quiz.question()->asked == Asked::Pos ||
                                                        quiz.question()->asked == Asked::P);
    if (!asksForSquares || !square || square->row != now.depth())
        return BoardView::mousePressEvent(event);
    quiz.setGiven(quiz.given() ^ now.bitOfColumn(square->column));
}

void StageView::mouseMoveEvent(QMouseEvent* event) {
    BoardView::mouseMoveEvent(event);
    setCursor(branchAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

}  // namespace bitqueens
