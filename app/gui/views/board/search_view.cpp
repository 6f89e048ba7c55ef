#include "gui/views/board/search_view.h"

#include <QMouseEvent>

#include "gui/common/text.h"
#include "gui/views/bits/bits_painter.h"
#include "gui/views/bits/workbench_view.h"
#include "gui/views/board/board_painter.h"

namespace bitqueens {

SearchView::SearchView(Workspace& workspace, Appearance& appearance)
    : BoardView(workspace, appearance, Tr::tr("Board and bit masks"),
                [this](QPainter& painter, auto&&...) {
                    const BoardScene now = scene();
                    paintBoard(painter, now);
                    paintBits(painter, now);
                }),
      workbench_(new WorkbenchView(workspace, appearance)) {
    workbench_->setParent(this);
    setObjectName("stage");
    connect(&workspace.quiz, &Quiz::changed, this, [this] { update(); });
    connect(&workspace.playback, &Playback::moved, this, &SearchView::followSearch);
    connect(&workspace.playback, &Playback::animated, this, [this] { update(); });
    connect(&workspace.playback, &Playback::controlsChanged, this, &SearchView::relayout);
}

void SearchView::relayout() {
    workbench_->placeUnder(boardLayout(), theme());
    update();
}

BoardLayout SearchView::boardLayout() const {
    const BoardState now = state();
    const int needed = now.mostBitRows;
    // A click may block a square, and the board must not then move from under the mouse.
    const int rows = workspace().view.editable() ? kBitRows : 0;
    const Theme& uncapped = appearance().theme();
    return {rect(),
            now.board,
            now.bit0,
            theme().unit,
            {.zoom = zoom(),
             .bits = workspace().view.shows(Panel::Bits) && now.hasBits(),
             .bitRows = std::max(rows, needed),
             .workbenchLines = WorkbenchView::linesWanted(workspace()),
             .legends = !uncapped.presenting || needed > 0,
             .lookups = now.hasLookups(),
             .bitScale = appearance().textScale(),
             .leastRowHeight = uncapped.presenting ? 26 * uncapped.unit : 0}};
}

BoardState SearchView::stateOf(const Snapshot& snapshot) const {
    return snapshot.board
               ? *snapshot.board
               : BoardState{workspace().viewState->board, workspace().viewState->rules.bit0};
}

BoardScene SearchView::scene() const {
    const Playback& playback = workspace().playback;
    const auto before = playback.snapshotBefore(workspace().snapshotOptions());
    return {poseBetween(stateOf(*before), state(), playback.phase()), boardLayout(), theme(),
            pointer()};
}

void SearchView::followSearch() {
    update();
    if (zoom().factor <= 1) return;
    const BoardState now = state();
    const int row = now.rows.back().p ? now.depth() : now.depth() - 1;
    if (row >= 0) reveal({row + 1, now.columnOfBit(bitIndex(now.rows[row].p.value()))});
}

std::optional<double> SearchView::rowBelow() const {
    const BoardLayout layout = boardLayout();
    return layout.showsBits() ? std::optional(layout.strip(BitRow::Pos).center().y())
                              : std::nullopt;
}

std::optional<int> SearchView::branchAt(QPointF point) const {
    const BoardLayout layout = boardLayout();
    if (!layout.showsBits() || !layout.strip(BitRow::Pos).contains(point) ||
        !workspace().playback.execution().hasPaths())
        return std::nullopt;
    const BoardState now = state();
    const int column = layout.squareAt({point.x(), layout.board().top()}).value().column;
    const bool free = !now.concealed && !now.discrepancy &&
                      (now.rows.back().pos.value_or(0) & now.bitOfColumn(column)) != 0;
    return free ? std::optional(column) : std::nullopt;
}

void SearchView::activateAt(QPointF point) {
    const std::optional<int> column = branchAt(point);
    if (!column) return;
    Path path = workspace().playback.execution().queens();
    path.push_back(*column);
    if (const auto there = outcomeOfCall(workspace().playback.execution(), path))
        workspace().playback.animateTo(*there);
}

void SearchView::mousePressEvent(QMouseEvent* event) {
    Quiz& quiz = workspace().quiz;
    const BoardState now = state();
    const std::optional<Square> square = boardLayout().squareAt(event->position());
    const bool asksForSquares = quiz.awaitsAnswer() && (quiz.question()->asked == Asked::Pos ||
                                                        quiz.question()->asked == Asked::P);
    if (!asksForSquares || !square || square->row != now.depth())
        return BoardView::mousePressEvent(event);
    quiz.setGiven(quiz.given() ^ now.bitOfColumn(square->column));
}

void SearchView::mouseMoveEvent(QMouseEvent* event) {
    BoardView::mouseMoveEvent(event);
    setCursor(branchAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

}  // namespace bitqueens
