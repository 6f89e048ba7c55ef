#include "stage_view.h"

#include <QKeyEvent>
#include <algorithm>
#include <cmath>

#include "bits_painter.h"
#include "board_painter.h"
#include "tr.h"

namespace bitqueens {

StageView::StageView(Session& session, Appearance& appearance)
    : Canvas(appearance, Tr::tr("Board and bit masks"),
             [this](QPainter& painter, auto&&...) {
                 const Scene now = scene();
                 paintBoard(painter, now);
                 paintBits(painter, now);
             }),
      session_(session) {
    setObjectName("stage");
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    connect(&session.playback, &Playback::moved, this, [this] { update(); });
    connect(&session.playback, &Playback::animated, this, [this] { update(); });
    connect(&session.document, &Document::boardChanged, this,
            [this, n = session.document.board().size()]() mutable {
                if (std::exchange(n, session_.document.board().size()) == n) return;
                zoom_ = {};
                cursor_ = {};
                stroke_.reset();
            });
}

StageLayout StageView::stageLayout() const {
    return {rect(), session_.playback.search(), theme().unit, zoom_};
}

Scene StageView::scene() const {
    const Playback& playback = session_.playback;
    const StageLayout layout = stageLayout();
    return {.board = playback.board(),
            .pose = poseBetween(playback.before(), playback.search(), playback.phase()),
            .layout = layout,
            .theme = theme(),
            .pointer = hasFocus() && !mouse_ ? layout.square(cursor_.row, cursor_.column).center()
                                             : mouse_};
}

void StageView::zoomBy(double factor) {
    // The point under the mouse stays where it is.
    const QRectF board = stageLayout().board();
    const QPointF anchor = mouse_ && board.contains(*mouse_) ? *mouse_ : board.center();
    const QPointF within = (anchor - board.topLeft()) / board.width();
    const QPointF fixed = zoom_.corner + within / zoom_.factor;
    zoom_.factor = std::clamp(zoom_.factor * factor, 1.0,
                              std::max(1.0, session_.document.board().size() / 8.0));
    zoom_.corner = fixed - within / zoom_.factor;
    pan({});
}

void StageView::pan(QPointF pixels) {
    const QPointF corner = zoom_.corner + pixels / (stageLayout().board().width() * zoom_.factor);
    const double most = 1 - 1 / zoom_.factor;
    zoom_.corner = {std::clamp(corner.x(), 0.0, most), std::clamp(corner.y(), 0.0, most)};
    update();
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
    const auto square = stageLayout().squareAt(event->position());
    if (!square || event->button() == Qt::MiddleButton) return;
    const Cell otherTool = tool_ == Cell::Blocked ? Cell::Pinned : Cell::Blocked;
    Stroke stroke = toggle(*square, event->button() == Qt::RightButton ? otherTool : tool_);
    stroke.last = event->position();
    if (stroke.to != Cell::Pinned) stroke_ = stroke;
}

void StageView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::MiddleButton && mouse_) pan(*mouse_ - event->position());
    mouse_ = event->position();
    if (stroke_ && event->buttons() != Qt::NoButton) extendStroke(*mouse_);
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

void StageView::keyPressEvent(QKeyEvent* event) {
    Square next = cursor_;
    switch (event->key()) {
        case Qt::Key_Left: --next.column; break;
        case Qt::Key_Right: ++next.column; break;
        case Qt::Key_Up: --next.row; break;
        case Qt::Key_Down: ++next.row; break;
        case Qt::Key_Return:
        case Qt::Key_Enter: toggle(cursor_, tool_); break;
        default: return Canvas::keyPressEvent(event);
    }
    if (session_.document.board().contains(next)) cursor_ = next;
    mouse_.reset();
    const StageLayout layout = stageLayout();
    const QPointF centre = layout.square(cursor_.row, cursor_.column).center();
    pan(layout.board().contains(centre) ? QPointF() : centre - layout.board().center());
}

}  // namespace bitqueens
