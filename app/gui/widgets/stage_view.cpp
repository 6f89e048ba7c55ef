#include "stage_view.h"

#include <QKeyEvent>
#include <algorithm>
#include <cmath>

#include "bits_painter.h"
#include "board_painter.h"
#include "tr.h"
#include "workbench_view.h"

namespace bitqueens {

StageView::StageView(Session& session, Appearance& appearance)
    : Canvas(appearance, Tr::tr("Board and bit masks"),
             [this](QPainter& painter, auto&&...) {
                 const Scene now = scene();
                 paintBoard(painter, now);
                 paintBits(painter, now);
             }),
      session_(session),
      workbench_(new WorkbenchView(session, appearance)) {
    workbench_->setParent(this);
    setObjectName("stage");
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    connect(&session.playback, &Playback::moved, this, &StageView::followSearch);
    connect(&session.playback, &Playback::animated, this, [this] { update(); });
    connect(&session, &Session::viewChanged, this, &StageView::relayout);
    connect(&session.playback, &Playback::controlsChanged, this, &StageView::relayout);
    connect(&appearance, &Appearance::changed, this, &StageView::relayout);
}

double StageView::largestUnit() const {
    return std::max(0.8, std::min(width() / 500.0, height() / 520.0));
}

void StageView::resizeEvent(QResizeEvent* /*event*/) {
    relayout();
}

void StageView::relayout() {
    if (boardSize_ != session_.playback.board().size()) {
        boardSize_ = session_.playback.board().size();
        zoom_ = {};
        cursor_ = {};
        stroke_.reset();
    }
    workbench_->placeUnder(stageLayout(), theme());
    update();
}

StageLayout StageView::stageLayout() const {
    return {rect(),
            session_.playback.search(),
            theme().unit,
            {zoom_, session_.panels().contains(Panel::Bits), WorkbenchView::linesWanted(session_)}};
}

Scene StageView::scene() const {
    const Playback& playback = session_.playback;
    const StageLayout layout = stageLayout();
    return {.board = playback.board(),
            .pose = poseBetween(playback.before(), playback.search(), playback.phase()),
            .layout = layout,
            .theme = theme(),
            .pointer = hasFocus() && !mouse_ ? cursorPoint() : mouse_,
            .concealed = session_.quiz.awaitsAnswer(),
            .listing = session_.preferences.listingStyle()};
}

QPointF StageView::cursorPoint() const {
    const StageLayout layout = stageLayout();
    const QPointF centre = layout.square(cursor_.row, cursor_.column).center();
    return {centre.x(),
            cursor_.row < boardSize_ ? centre.y() : layout.strip(BitRow::Pos).center().y()};
}

std::optional<int> StageView::branchAt(QPointF point) const {
    const StageLayout layout = stageLayout();
    const Search& search = session_.playback.search();
    if (!layout.showsBits() || !layout.strip(BitRow::Pos).contains(point) ||
        session_.quiz.awaitsAnswer())
        return std::nullopt;
    const int column = layout.squareAt({point.x(), layout.board().top()}).value().column;
    const bool free =
        (search.frame(search.depth()).pos.value_or(0) & search.bitOfColumn(column)) != 0;
    return free ? std::optional(column) : std::nullopt;
}

bool StageView::jumpToBranchAt(QPointF point) {
    const std::optional<int> column = branchAt(point);
    if (!column) return false;
    Path path = session_.playback.search().queens();
    path.push_back(*column);
    const bool full = std::ssize(path) == boardSize_;
    session_.playback.animateTo({path, full ? Instruction::CountSolution : Instruction::KeepBoard});
    return true;
}

void StageView::zoomBy(double factor) {
    // The point under the mouse stays where it is.
    const QRectF board = stageLayout().board();
    const QPointF anchor = mouse_ && board.contains(*mouse_) ? *mouse_ : board.center();
    const QPointF within = (anchor - board.topLeft()) / board.width();
    const QPointF fixed = zoom_.corner + within / zoom_.factor;
    zoom_.factor = std::clamp(zoom_.factor * factor, 1.0, std::max(1.0, boardSize_ / 8.0));
    zoom_.corner = fixed - within / zoom_.factor;
    pan({});
}

void StageView::pan(QPointF pixels) {
    const QPointF corner = zoom_.corner + pixels / (stageLayout().board().width() * zoom_.factor);
    const double most = 1 - 1 / zoom_.factor;
    zoom_.corner = {std::clamp(corner.x(), 0.0, most), std::clamp(corner.y(), 0.0, most)};
    relayout();
}

StageView::Stroke StageView::toggle(Square square, Cell tool) {
    Board board = session_.document.board();
    const Cell from = board.at(square);
    const Cell to = from == tool ? Cell::Open : tool;
    board.set(square, to);
    session_.document.edit(board);
    return {from, to, {}};
}

void StageView::extendStroke(QPointF to) {
    // A quick drag reports few points, so the squares between them are filled in.
    const StageLayout layout = stageLayout();
    const QLineF line(std::exchange(stroke_->last, to), to);
    const int samples = static_cast<int>(std::ceil(line.length() / layout.cell()));
    Board board = session_.document.board();
    for (int i = 1; i <= samples; ++i) {
        const auto square = layout.squareAt(line.pointAt(static_cast<double>(i) / samples));
        if (square && board.at(*square) == stroke_->from) board.set(*square, stroke_->to);
    }
    session_.document.edit(board, true);
}

void StageView::mousePressEvent(QMouseEvent* event) {
    mouse_ = event->position();
    if (jumpToBranchAt(*mouse_)) return;
    const auto square = stageLayout().squareAt(event->position());
    if (!square || !session_.boardEditable() || event->button() == Qt::MiddleButton) return;
    const Cell otherTool = tool_ == Cell::Blocked ? Cell::Pinned : Cell::Blocked;
    Stroke stroke = toggle(*square, event->button() == Qt::RightButton ? otherTool : tool_);
    stroke.last = event->position();
    if (stroke.to != Cell::Pinned) stroke_ = stroke;
}

void StageView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::MiddleButton && mouse_) pan(*mouse_ - event->position());
    mouse_ = event->position();
    if (stroke_ && event->buttons() != Qt::NoButton) extendStroke(*mouse_);
    setCursor(branchAt(*mouse_) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void StageView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    stroke_.reset();
}

void StageView::wheelEvent(QWheelEvent* event) {
    constexpr double kNotch = 120;
    mouse_ = event->position();
    zoomBy(std::pow(1.25, event->angleDelta().y() / kNotch));
}

void StageView::leaveEvent(QEvent* /*event*/) {
    mouse_.reset();
    update();
}

bool StageView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && hasFocus() &&
        static_cast<QKeyEvent*>(event)->text() == "\r") {
        event->accept();
        return true;
    }
    return Canvas::event(event);
}

void StageView::keyPressEvent(QKeyEvent* event) {
    Square next = cursor_;
    switch (event->key()) {
        case Qt::Key_Left: --next.column; break;
        case Qt::Key_Right: ++next.column; break;
        case Qt::Key_Up: --next.row; break;
        case Qt::Key_Down: ++next.row; break;
        case Qt::Key_Return:
        case Qt::Key_Enter:
            if (cursor_.row == boardSize_) {
                jumpToBranchAt(cursorPoint());
            } else if (session_.boardEditable()) {
                toggle(cursor_, tool_);
            }
            break;
        default: return Canvas::keyPressEvent(event);
    }
    const int lowest = stageLayout().showsBits() ? boardSize_ : boardSize_ - 1;
    cursor_ = {std::clamp(next.row, 0, lowest), std::clamp(next.column, 0, boardSize_ - 1)};
    mouse_.reset();
    reveal(cursor_);
}

void StageView::followSearch() {
    update();
    const Path path = session_.playback.search().position().path;
    if (zoom_.factor > 1 && !path.empty()) reveal({static_cast<int>(path.size()), path.back()});
}

void StageView::reveal(Square square) {
    const StageLayout layout = stageLayout();
    const QPointF centre =
        layout.square(std::min(square.row, boardSize_ - 1), square.column).center();
    pan(layout.board().contains(centre) ? QPointF() : centre - layout.board().center());
}

}  // namespace bitqueens
