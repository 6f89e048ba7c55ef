#include "stage_view.h"

#include <QMouseEvent>

#include "bits_painter.h"
#include "board_painter.h"
#include "tr.h"
#include "workbench_view.h"

namespace bitqueens {

StageView::StageView(Session& session, Appearance& appearance)
    : BoardView(session, appearance, Tr::tr("Board and bit masks"),
                [this](QPainter& painter, auto&&...) {
                    const Scene now = scene();
                    paintBoard(painter, now);
                    paintBits(painter, now);
                }),
      workbench_(new WorkbenchView(session, appearance)) {
    workbench_->setParent(this);
    setObjectName("stage");
    connect(&session.playback, &Playback::moved, this, &StageView::followSearch);
    connect(&session.playback, &Playback::animated, this, [this] { update(); });
    connect(&session.playback, &Playback::controlsChanged, this, &StageView::relayout);
}

void StageView::relayout() {
    workbench_->placeUnder(stageLayout(), theme());
    update();
}

StageLayout StageView::stageLayout() const {
    return {
        rect(),
        session().playback.search(),
        theme().unit,
        {zoom(), session().panels().contains(Panel::Bits), WorkbenchView::linesWanted(session())}};
}

Scene StageView::scene() const {
    const Playback& playback = session().playback;
    return {.board = playback.board(),
            .pose = poseBetween(playback.before(), playback.search(), playback.phase()),
            .layout = stageLayout(),
            .theme = theme(),
            .pointer = pointer(),
            .concealed = session().quiz.awaitsAnswer(),
            .listing = session().preferences.listingStyle()};
}

void StageView::followSearch() {
    update();
    const Path path = session().playback.search().position().path;
    if (zoom().factor > 1 && !path.empty()) reveal({static_cast<int>(path.size()), path.back()});
}

std::optional<double> StageView::rowBelow() const {
    const StageLayout layout = stageLayout();
    return layout.showsBits() ? std::optional(layout.strip(BitRow::Pos).center().y())
                              : std::nullopt;
}

std::optional<int> StageView::branchAt(QPointF point) const {
    const StageLayout layout = stageLayout();
    const Search& search = session().playback.search();
    if (!layout.showsBits() || !layout.strip(BitRow::Pos).contains(point) ||
        session().quiz.awaitsAnswer())
        return std::nullopt;
    const int column = layout.squareAt({point.x(), layout.board().top()}).value().column;
    const bool free =
        (search.frame(search.depth()).pos.value_or(0) & search.bitOfColumn(column)) != 0;
    return free ? std::optional(column) : std::nullopt;
}

void StageView::activateAt(QPointF point) {
    const std::optional<int> column = branchAt(point);
    if (!column) return;
    Path path = session().playback.search().queens();
    path.push_back(*column);
    const bool full = std::ssize(path) == boardSize();
    session().playback.animateTo(
        {path, full ? Instruction::CountSolution : Instruction::KeepBoard});
}

void StageView::mousePressEvent(QMouseEvent* event) {
    Quiz& quiz = session().quiz;
    const Search& search = session().playback.search();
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
