#include "gui/views/board/board_view.h"

#include <QKeyEvent>
#include <algorithm>
#include <cmath>

#include "gui/common/controls.h"

namespace bitqueens {

BoardView::BoardView(Workspace& workspace, Appearance& appearance, const QString& accessibleName,
                     Paint paint)
    : Canvas(appearance, accessibleName, std::move(paint)), workspace_(workspace) {
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    connect(&workspace.viewState, &ViewStateModel::changed, this, &BoardView::followView);
    connect(&workspace.view, &ViewOptions::changed, this, &BoardView::followView);
    connect(&appearance, &Appearance::changed, this, &BoardView::followView);
    connect(&workspace.view, &ViewOptions::zoomRequested, this, [this](double factor) {
        if (isVisible()) zoomBy(factor);
    });
}

double BoardView::largestUnit() const {
    return std::max(0.8, std::min(width() / 500.0, height() / 520.0));
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    followView();
}

void BoardView::followView() {
    if (shownSize_ != boardSize()) {
        shownSize_ = boardSize();
        zoom_ = {};
        cursor_ = {};
        dragging_ = false;
    }
    relayout();
}

std::optional<QPointF> BoardView::pointer() const {
    return hasFocus() && !mouse_ ? cursorPoint() : mouse_;
}

QPointF BoardView::cursorPoint() const {
    const QPointF centre = boardLayout().square(cursor_.row, cursor_.column).center();
    return {centre.x(), cursor_.row < boardSize() ? centre.y() : rowBelow().value_or(centre.y())};
}

QString BoardView::cursorText() const {
    const Board& board = workspace_.viewState->board;
    if (!board.contains(cursor_))
        return Tr::tr("The bit of {pos} under column %1").arg(cursor_.column + 1);
    const auto snapshot = workspace_.snapshot();
    const bool hasQueen = workspace_.view.flags().showsSearch && snapshot->board &&
                          std::ranges::count(snapshot->board->queens(), cursor_) > 0;
    const Cell cell = board.at(cursor_);
    const QString content = cell == Cell::Pinned    ? Tr::tr("pinned queen")
                            : hasQueen              ? Tr::tr("queen")
                            : cell == Cell::Blocked ? Tr::tr("blocked")
                                                    : Tr::tr("empty");
    return Tr::tr("Row %1, column %2: %3")
        .arg(cursor_.row + 1)
        .arg(cursor_.column + 1)
        .arg(content);
}

void BoardView::pressAtCursor(Qt::KeyboardModifiers keys) {
    if (cursor_.row == boardSize()) return activateAt(cursorPoint());
    if (pick(cursor_, keys)) return;
    Brush& brush = workspace_.brush;
    keys.testFlag(Qt::ShiftModifier) ? brush.blockRectangleTo(cursor_) : brush.press(cursor_);
    announce(*this, cursorText());
}

void BoardView::zoomBy(double factor) {
    // The point under the mouse stays where it is.
    const QRectF board = boardLayout().board();
    const QPointF anchor = mouse_ && board.contains(*mouse_) ? *mouse_ : board.center();
    const QPointF within = (anchor - board.topLeft()) / board.width();
    const QPointF fixed = zoom_.corner + within / zoom_.factor;
    zoom_.factor = std::clamp(zoom_.factor * factor, 1.0, std::max(1.0, boardSize() / 8.0));
    zoom_.corner = fixed - within / zoom_.factor;
    pan({});
}

void BoardView::pan(QPointF pixels) {
    const QPointF corner = zoom_.corner + pixels / (boardLayout().board().width() * zoom_.factor);
    const double most = 1 - 1 / zoom_.factor;
    zoom_.corner = {std::clamp(corner.x(), 0.0, most), std::clamp(corner.y(), 0.0, most)};
    relayout();
}

void BoardView::reveal(Square square) {
    const BoardLayout layout = boardLayout();
    const QPointF centre =
        layout.square(std::min(square.row, boardSize() - 1), square.column).center();
    if (!layout.board().contains(centre)) pan(centre - layout.board().center());
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    mouse_ = event->position();
    if (event->button() == Qt::MiddleButton) return;
    const auto square = boardLayout().squareAt(*mouse_);
    if (!square) return activateAt(*mouse_);
    if (pick(*square, event->modifiers())) return;
    Brush& brush = workspace_.brush;
    if (event->modifiers().testFlag(Qt::ShiftModifier)) return brush.blockRectangleTo(*square);
    brush.press(*square, event->button() == Qt::RightButton);
    dragging_ = true;
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const QLineF path(mouse_.value_or(event->position()), event->position());
    mouse_ = event->position();
    update();
    if (event->buttons() == Qt::MiddleButton) return pan(path.p1() - path.p2());
    if (!dragging_ || event->buttons() == Qt::NoButton) return;

    // A quick drag reports few points, so the squares between them are filled in.
    const BoardLayout layout = boardLayout();
    const int samples = static_cast<int>(std::ceil(path.length() / layout.cell()));
    std::vector<Square> crossed;
    for (int i = 1; i <= samples; ++i) {
        if (const auto square = layout.squareAt(path.pointAt(static_cast<double>(i) / samples)))
            crossed.push_back(*square);
    }
    workspace_.brush.dragOver(crossed);
}

void BoardView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragging_ = false;
}

void BoardView::wheelEvent(QWheelEvent* event) {
    constexpr double kNotch = 120;
    mouse_ = event->position();
    zoomBy(std::pow(1.25, event->angleDelta().y() / kNotch));
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    mouse_.reset();
    update();
}

bool BoardView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && hasFocus() &&
        static_cast<QKeyEvent*>(event)->text() == "\r") {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusIn) announce(*this, cursorText());
    return Canvas::event(event);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    Square next = cursor_;
    switch (event->key()) {
        case Qt::Key_Left: --next.column; break;
        case Qt::Key_Right: ++next.column; break;
        case Qt::Key_Up: --next.row; break;
        case Qt::Key_Down: ++next.row; break;
        case Qt::Key_Return:
        case Qt::Key_Enter: return pressAtCursor(event->modifiers());
        default: return Canvas::keyPressEvent(event);
    }
    const int last = boardSize() - 1;
    cursor_ = {std::clamp(next.row, 0, rowBelow() ? last + 1 : last),
               std::clamp(next.column, 0, last)};
    mouse_.reset();
    reveal(cursor_);
    announce(*this, cursorText());
    update();
}

}  // namespace bitqueens
