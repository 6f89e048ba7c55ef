#include "stage_view.h"

#include <QMouseEvent>

#include "bits_painter.h"
#include "board_painter.h"
#include "search_tree.h"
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
    const Comparison* comparison = stage().onShow->comparison.get();
    // A click may block a square, and the board must not then move from under the mouse.
    const int rows = stage().view.editable() ? kBitRows : 0;
    const Theme& uncapped = appearance().theme();
    return {rect(),
            stage().playback.search(),
            theme().unit,
            {.zoom = zoom(),
             .bits = stage().view.shows(Panel::Bits),
             .bitRows = std::max(rows, comparison != nullptr ? comparison->rowsOfBits() : 0),
             .workbenchLines = WorkbenchView::linesWanted(stage()),
             .legends = !uncapped.fromAfar || comparison != nullptr,
             .bitScale = appearance().textScale(),
             .leastRowHeight = uncapped.fromAfar ? 26 * uncapped.unit : 0}};
}

Scene StageView::scene() const {
    const Playback& playback = stage().playback;
    return {.board = stage().onShow->board,
            .pose = poseBetween(playback.before(), playback.search(), playback.phase()),
            .layout = stageLayout(),
            .theme = theme(),
            .pointer = pointer(),
            .concealed = stage().quiz.awaitsAnswer(),
            .comparison = stage().onShow->comparison};
}

void StageView::followSearch() {
    update();
    const Path path = stage().playback.search().position().path;
    if (zoom().factor > 1 && !path.empty()) reveal({static_cast<int>(path.size()), path.back()});
}

std::optional<double> StageView::rowBelow() const {
    const StageLayout layout = stageLayout();
    return layout.showsBits() ? std::optional(layout.strip(BitRow::Pos).center().y())
                              : std::nullopt;
}

std::optional<int> StageView::branchAt(QPointF point) const {
    const StageLayout layout = stageLayout();
    const Search& search = stage().playback.search();
    if (!layout.showsBits() || !layout.strip(BitRow::Pos).contains(point) ||
        stage().quiz.awaitsAnswer() || scene().compares())
        return std::nullopt;
    const int column = layout.squareAt({point.x(), layout.board().top()}).value().column;
    const bool free =
        (search.frame(search.depth()).pos.value_or(0) & search.bitOfColumn(column)) != 0;
    return free ? std::optional(column) : std::nullopt;
}

void StageView::activateAt(QPointF point) {
    const std::optional<int> column = branchAt(point);
    if (!column) return;
    Path path = stage().playback.search().queens();
    path.push_back(*column);
    // A typed program may be stopped before it comes there.
    Search there = stage().playback.search();
    if (there.jumpTo({path, Instruction::Enter}))
        stage().playback.animateTo(showingCall(there, path));
}

void StageView::mousePressEvent(QMouseEvent* event) {
    Quiz& quiz = stage().quiz;
    const Search& search = stage().playback.search();
    const std::optional<Square> square = stageLayout().squareAt(event->position());
    const bool asksForSquares = quiz.awaitsAnswer() && (quiz.question()->asked == Asked::Pos ||
                                                        quiz.question()->asked == Asked::P);
    if (!asksForSquares || !square || square->row != search.depth())
        return BoardView::mousePressEvent(event);
    quiz.setGiven(quiz.given() ^ search.bitOfColumn(square->column));
}

void StageView::mouseMoveEvent(QMouseEvent* event) {
    BoardView::mouseMoveEvent(event);
    setCursor(branchAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

}  // namespace bitqueens
