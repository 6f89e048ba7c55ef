#include "tree_view.h"

#include <QKeyEvent>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "tr.h"
#include "tree_painter.h"

namespace bitqueens {
namespace {

constexpr double kZoomOfANotch = 1.6;
constexpr double kWheelNotch = 120;

std::optional<Relative> relativeFor(int key) {
    switch (key) {
        case Qt::Key_Up: return Relative::Parent;
        case Qt::Key_Down: return Relative::FirstChild;
        case Qt::Key_Left: return Relative::EarlierSibling;
        case Qt::Key_Right: return Relative::LaterSibling;
        default: return std::nullopt;
    }
}

std::optional<double> zoomFor(const QKeyEvent& press) {
    // With Ctrl, these keys size the text.
    if (press.modifiers().testFlag(Qt::ControlModifier)) return std::nullopt;
    switch (press.key()) {
        case Qt::Key_Plus:
        case Qt::Key_Equal: return 2;
        case Qt::Key_Minus: return 0.5;
        case Qt::Key_0: return 1e-12;
        default: return std::nullopt;
    }
}

}  // namespace

TreeView::TreeView(Playback& playback, Appearance& appearance)
    : Canvas(appearance, Tr::tr("Search tree"),
             [this](QPainter& painter, auto&&...) { paint(painter); }),
      playback_(playback) {
    setObjectName("tree");
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setAccessibleDescription(
        Tr::tr("Click a branch to jump to it, and scroll to zoom.\n"
               "By keyboard: the arrows move through the tree; +, - and 0 zoom."));
    connect(&playback, &Playback::moved, this, &TreeView::follow);
    connect(&playback, &Playback::indexChanged, this, &TreeView::takeIndex);
    takeIndex();
}

const TreeLayout& TreeView::treeLayout() {
    const QRectF plot = treePlot(rect(), theme().unit);
    if (!tree_) {
        layout_ = TreeLayout();
    } else if (!layout_ || layout_->plot != plot) {
        const CallRange all{0, static_cast<double>(tree_->root().calls)};
        layout_ = layOutTree(*tree_, plot, zoom_.value_or(all), theme().unit);
    }
    return *layout_;
}

void TreeView::paint(QPainter& painter) {
    paintTree(painter, rect(), treeLayout(), treeCursor(), theme());
}

void TreeView::takeIndex() {
    if (playback_.index() && playback_.execution().hasPaths()) {
        tree_.emplace(playback_.index());
    } else {
        tree_.reset();
        zoom_.reset();
    }
    layout_.reset();
    update();
}

TreeCursor TreeView::treeCursor() const {
    const auto index = playback_.index();
    return index ? TreeCursor::at(playback_.execution(), *index) : TreeCursor();
}

void TreeView::follow() {
    if (zoom_ && playback_.index()) {
        setRange(zoom_->showing(treeCursor().calls, playback_.index()->known().ticks));
    }
    update();
}

void TreeView::zoom(double factor, double share) {
    const TreeLayout& shown = treeLayout();
    if (shown.cells.empty() || shown.style == TreeLayout::Style::Nodes) return;
    setRange(shown.range.zoomed(factor, std::clamp(share, 0.0, 1.0), shown.knownCalls));
}

void TreeView::setRange(CallRange range) {
    if (!tree_ || range == zoom_) return;
    const bool all = range.length >= static_cast<double>(tree_->root().calls);
    zoom_ = all ? std::nullopt : std::optional(range);
    layout_.reset();
    update();
}

void TreeView::jumpTo(const Path& path) {
    if (const auto there = outcomeOfCall(playback_.execution(), path)) playback_.jumpTo(*there);
}

bool TreeView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && zoomFor(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::ToolTip) return Canvas::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const TreeCell* cell = treeLayout().cellAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       cell != nullptr ? branchText(cell->branch) : accessibleDescription(), this);
    return true;
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    const TreeCell* cell = treeLayout().cellAt(event->position());
    if (cell == nullptr || event->button() != Qt::LeftButton) return;
    // A wide branch may begin out of view: the view stays with what was clicked.
    const std::optional<CallRange> range = zoom_;
    jumpTo(Path(cell->branch.path));
    if (range) setRange(*range);
}

void TreeView::mouseMoveEvent(QMouseEvent* event) {
    const bool onCell = treeLayout().cellAt(event->position()) != nullptr;
    setCursor(onCell ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void TreeView::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / kWheelNotch;
    const QRectF plot = treePlot(rect(), theme().unit);
    if (std::abs(notches.y()) >= std::abs(notches.x())) {
        zoom(std::pow(kZoomOfANotch, notches.y()),
             (event->position().x() - plot.left()) / plot.width());
    } else if (zoom_ && tree_) {
        const CallRange aside{zoom_->from - notches.x() * zoom_->length / 8, zoom_->length};
        setRange(aside.within(tree_->root().calls));
    }
}

void TreeView::keyPressEvent(QKeyEvent* event) {
    if (const auto relative = relativeFor(event->key())) {
        if (const auto path = relativeOf(playback_.execution(), *relative)) jumpTo(*path);
    } else if (const auto factor = zoomFor(*event)) {
        follow();
        const CallRange range = treeLayout().range;
        zoom(*factor, (static_cast<double>(treeCursor().calls) - 0.5 - range.from) / range.length);
    } else {
        Canvas::keyPressEvent(event);
    }
}

}  // namespace bitqueens
