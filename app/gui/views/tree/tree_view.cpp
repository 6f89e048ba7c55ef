#include "gui/views/tree/tree_view.h"

#include <QKeyEvent>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "gui/common/follow.h"
#include "gui/common/shapes.h"
#include "gui/common/text.h"

namespace bitqueens {
namespace {

using enum BranchState;

/// Opaque, which is quicker to fill and hides the edges behind a node.
QColor onWindow(const QColor& color, float share, const Theme& theme) {
    return QColor::fromRgbF(std::lerp(theme.window.redF(), color.redF(), share),
                            std::lerp(theme.window.greenF(), color.greenF(), share),
                            std::lerp(theme.window.blueF(), color.blueF(), share));
}

QColor colorOf(BranchState state, const Theme& theme) {
    if (state == Here) return theme.ink;
    if (state == HadSolution) return onWindow(theme.solution, 0.85F, theme);
    return state == HadNone ? onWindow(theme.faint, 0.75F, theme)
                            : onWindow(theme.border, 0.75F, theme);
}

QColor inkOn(BranchState state, const Theme& theme) {
    if (state == ToCome) return theme.muted;
    return state == HadNone ? theme.ink : theme.window;
}

QString columnOf(const Branch& branch) {
    return branch.path.empty() ? QString() : QString::number(branch.path.back() + 1);
}

/// The strip along the foot of a branch that is still to come and holds a solution.
void drawSolutionAhead(QPainter& painter, QRectF cell, const Theme& theme) {
    cell.setTop(cell.bottom() - std::round(3 * theme.unit));
    painter.fillRect(cell, theme.solution);
}

/// On a node, a solution ahead is marked by a ring.
void drawNode(QPainter& target, const QRectF& place, BranchState state, bool solutionAhead,
              const QString& text, const Theme& theme) {
    const std::size_t look = qHashMulti('T', static_cast<int>(state), solutionAhead, text,
                                        theme.window.rgba(), theme.unit);
    drawStamp(target, place, look, [&](QPainter& painter, const QRectF& square) {
        const QColor fill = colorOf(state, theme);
        painter.setPen(QPen(solutionAhead ? theme.solution : fill, 1.5 * theme.unit));
        painter.setBrush(fill);
        painter.drawEllipse(shrunk(square, 0.75 * theme.unit));
        drawText(painter, square, text, Theme::sans(square.height() * 0.62, true),
                 inkOn(state, theme));
    });
}

void paintHeading(QPainter& painter, const QRectF& line, const TreeLayout& layout,
                  const Theme& theme) {
    const double unit = theme.unit;
    const QFont headingFont = Theme::sans(11 * unit, true);
    const QString heading =
        layout.complete ? Tr::tr("SEARCH TREE") : Tr::tr("SEARCH TREE (FIRST PART)");
    drawText(painter, line, heading, headingFont, theme.muted, Qt::AlignLeft);

    struct Key {
        QString text;
        BranchState state;
        bool solutionAhead = false;
    };
    std::vector<Key> keys = {{Tr::tr("here"), Here},
                             {Tr::tr("had a solution"), HadSolution},
                             {Tr::tr("had none"), HadNone},
                             {Tr::tr("to come"), ToCome},
                             {Tr::tr("solution ahead"), ToCome, true}};
    const double room = line.width() - QFontMetricsF(headingFont).horizontalAdvance(heading);
    const double side = std::round(10 * unit);
    const double keyRoom = side + 14 * unit;
    const QFont font = Theme::sans((line.width() < 520 * unit ? 11 : 12) * unit);
    const auto widthOf = [&](const Key& key) {
        return keyRoom + QFontMetricsF(font).horizontalAdvance(key.text);
    };
    double width = 0;
    for (const Key& key : keys) width += widthOf(key);
    for (; width > room && !keys.empty(); keys.pop_back()) width -= widthOf(keys.back());

    double x = line.right() - width + 10 * unit;
    for (const Key& key : keys) {
        const QRectF swatch(std::round(x), std::round(line.center().y() - side / 2), side, side);
        if (layout.style == TreeLayout::Style::Nodes) {
            drawNode(painter, swatch, key.state, key.solutionAhead, {}, theme);
        } else {
            painter.fillRect(swatch, colorOf(key.state, theme));
            if (key.solutionAhead) drawSolutionAhead(painter, swatch, theme);
        }
        drawText(painter, {x + side + 4 * unit, line.top(), 0, line.height()}, key.text, font,
                 theme.muted, Qt::AlignLeft);
        x += widthOf(key);
    }
}

/// The board's row in which each row of the tree places its queen.
void paintRowNumbers(QPainter& painter, const TreeLayout& layout, const Theme& theme) {
    const QFont font = Theme::sans(std::min(11 * theme.unit, layout.rowHeight * 0.9));
    for (int i = layout.topDepth == 0 ? 1 : 0; i < layout.rows; ++i) {
        const QRectF place(layout.plot.left() - 5 * theme.unit,
                           layout.plot.top() + i * layout.rowHeight, 0, layout.rowHeight);
        drawText(painter, place, QString::number(layout.topDepth + i), font, theme.muted,
                 Qt::AlignRight);
    }
}

/// On whole pixels, at least one wide, and with a gap where there is room for one.
QRectF barOf(const TreeCell& cell, const Theme& theme) {
    const double left = std::round(cell.rect.left());
    const double gap = cell.rect.width() >= 2.5 ? 1 : 0;
    return {left, cell.rect.top(), std::max(1.0, std::round(cell.rect.right()) - left - gap),
            cell.rect.height() - std::round(2 * theme.unit)};
}

void paintIcicle(QPainter& painter, const TreeLayout& layout, const TreeCursor& cursor,
                 const Theme& theme) {
    const QFont font = Theme::sans(11 * theme.unit);
    painter.setRenderHint(QPainter::Antialiasing, false);
    // Where several branches share a pixel, the one that says most is drawn last.
    for (const BranchState state : {ToCome, HadNone, HadSolution, Here}) {
        const QColor color = colorOf(state, theme);
        for (const TreeCell& cell : layout.cells) {
            if (cursor.stateOf(cell.branch) != state) continue;
            QRectF bar = barOf(cell, theme);
            if (state == Here) bar.setWidth(std::max(bar.width(), std::round(2 * theme.unit)));
            painter.fillRect(bar, color);
            if (state == ToCome && cell.branch.solutions > 0)
                drawSolutionAhead(painter, bar, theme);
            if (bar.width() < 18 * theme.unit) continue;
            drawText(painter, bar, columnOf(cell.branch), font, inkOn(state, theme));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

/// Above the icicle: which part of the search is in view, and the call that it has come to.
void paintScrollPosition(QPainter& painter, const TreeLayout& layout, const TreeCursor& cursor,
                         const Theme& theme) {
    const double unit = theme.unit;
    const QRectF plot = layout.plot;
    const auto all = static_cast<double>(layout.knownCalls);
    if (layout.range.length < all) {
        const QRectF track(plot.left(), plot.top() - std::round(6 * unit), plot.width(),
                           std::round(3 * unit));
        const double width = std::max(8 * unit, track.width() * layout.range.length / all);
        const double along = layout.range.from / (all - layout.range.length);
        painter.fillRect(track, theme.border);
        painter.fillRect(QRectF(track.left() + (track.width() - width) * along, track.top(), width,
                                track.height()),
                         theme.row);
    }
    const QPointF tip(layout.xOfCall(static_cast<double>(cursor.calls) - 0.5), plot.top() - unit);
    if (!cursor.inCall || tip.x() < plot.left() || tip.x() > plot.right()) return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.ink);
    painter.drawPolygon(
        QPolygonF({tip, tip + QPointF(-3.5, -5) * unit, tip + QPointF(3.5, -5) * unit}));
}

void paintNodes(QPainter& painter, const TreeLayout& layout, const TreeCursor& cursor,
                const Theme& theme) {
    const double unit = theme.unit;
    double side = std::min(layout.rowHeight * 0.8, 26 * unit);
    for (const TreeCell& cell : layout.cells) {
        side = std::min(side, cell.rect.width() * 0.9);
        const BranchState state = cursor.stateOf(cell.branch);
        painter.setPen(QPen(state == ToCome ? theme.border : colorOf(state, theme),
                            (state == Here ? 2.5 : 1.2) * unit));
        painter.drawLine(cell.parent, cell.rect.center());
    }
    side = std::round(side);
    for (const TreeCell& cell : layout.cells) {
        const BranchState state = cursor.stateOf(cell.branch);
        const bool solutionAhead = state == ToCome && cell.branch.solutions > 0;
        const QString text = side >= 12 * unit ? columnOf(cell.branch) : QString();
        const QRectF place((cell.rect.center() - QPointF(side, side) / 2).toPoint(),
                           QSizeF(side, side));
        drawNode(painter, place, state, solutionAhead, text, theme);
    }
}

/// Its queens, calls and solutions, a line each.
QString branchText(const Branch& branch) {
    QStringList columns;
    for (const int column : branch.path) columns << QString::number(column + 1);
    constexpr int kLongestPath = 16;
    if (columns.size() > kLongestPath) {
        columns = QStringList{QStringLiteral("…")} + columns.last(kLongestPath);
    }
    const QString place = columns.isEmpty()
                              ? Tr::tr("The first call: no queen yet")
                              : Tr::tr("Queens in columns %1").arg(columns.join(", "));
    const QString totals = branch.whole ? Tr::tr("Calls: %1\nSolutions: %2")
                                        : Tr::tr("Calls: at least %1\nSolutions: at least %2");
    return place + '\n' + totals.arg(countText(branch.calls), countText(branch.solutions));
}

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
    : Canvas(appearance, Tr::tr("Search tree")), playback_(playback) {
    setObjectName("tree");
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setAccessibleDescription(
        Tr::tr("Click a branch to jump to it, and scroll to zoom.\n"
               "By keyboard: the arrows move through the tree; +, - and 0 zoom."));
    connect(&playback, &Playback::moved, this, &TreeView::follow);
    observe(this, {{playback, &Playback::indexChanged}}, [this] { takeIndex(); });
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
    const TreeLayout& layout = treeLayout();
    const Theme look = theme();
    const double unit = look.unit;
    paintHeading(painter, {4 * unit, unit, width() - 9 * unit, 20 * unit}, layout, look);
    // The index is still on its way.
    if (layout.cells.empty())
        return drawText(painter, treePlot(rect(), unit), Tr::tr("mapping the search…"),
                        Theme::sans(13 * unit), look.muted);
    const TreeCursor cursor = treeCursor();
    paintRowNumbers(painter, layout, look);
    if (layout.style == TreeLayout::Style::Nodes) return paintNodes(painter, layout, cursor, look);
    paintIcicle(painter, layout, cursor, look);
    paintScrollPosition(painter, layout, cursor, look);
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
