#include "tree_painter.h"

#include <algorithm>
#include <cmath>

#include "numbers.h"
#include "shapes.h"
#include "stamp.h"
#include "tr.h"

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
void drawPromise(QPainter& painter, QRectF cell, const Theme& theme) {
    cell.setTop(cell.bottom() - std::round(3 * theme.unit));
    painter.fillRect(cell, theme.solution);
}

/// Here the promise of a solution is a ring.
void drawNode(QPainter& target, const QRectF& place, BranchState state, bool promise,
              const QString& text, const Theme& theme) {
    const std::size_t look =
        qHashMulti('T', static_cast<int>(state), promise, text, theme.window.rgba(), theme.unit);
    drawStamp(target, place, look, [&](QPainter& painter, const QRectF& square) {
        const QColor fill = colorOf(state, theme);
        painter.setPen(QPen(promise ? theme.solution : fill, 1.5 * theme.unit));
        painter.setBrush(fill);
        painter.drawEllipse(shrunk(square, 0.75 * theme.unit));
        drawText(painter, square, text, Theme::sans(square.height() * 0.62, true),
                 inkOn(state, theme));
    });
}

QString headingOf(const TreeLayout& layout) {
    if (layout.complete) return Tr::tr("SEARCH TREE");
    return Tr::tr("SEARCH TREE (FIRST PART)");
}

void paintHeading(QPainter& painter, const QRectF& line, const TreeLayout& layout,
                  const Theme& theme) {
    const double unit = theme.unit;
    const QFont headingFont = Theme::sans(11 * unit, true);
    drawText(painter, line, headingOf(layout), headingFont, theme.muted, Qt::AlignLeft);

    struct Key {
        QString text;
        BranchState state;
        bool promise = false;
    };
    std::vector<Key> keys = {{Tr::tr("here"), Here},
                             {Tr::tr("had a solution"), HadSolution},
                             {Tr::tr("had none"), HadNone},
                             {Tr::tr("to come"), ToCome},
                             {Tr::tr("solution ahead"), ToCome, true}};
    const double room =
        line.width() - QFontMetricsF(headingFont).horizontalAdvance(headingOf(layout));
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
            drawNode(painter, swatch, key.state, key.promise, {}, theme);
        } else {
            painter.fillRect(swatch, colorOf(key.state, theme));
            if (key.promise) drawPromise(painter, swatch, theme);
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
            if (state == ToCome && cell.branch.solutions > 0) drawPromise(painter, bar, theme);
            if (bar.width() < 18 * theme.unit) continue;
            drawText(painter, bar, columnOf(cell.branch), font, inkOn(state, theme));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

/// Above the icicle: which part of the search is in view, and the call that it has come to.
void paintBearings(QPainter& painter, const TreeLayout& layout, const TreeCursor& cursor,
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
        const bool promise = state == ToCome && cell.branch.solutions > 0;
        const QString text = side >= 12 * unit ? columnOf(cell.branch) : QString();
        const QRectF place((cell.rect.center() - QPointF(side, side) / 2).toPoint(),
                           QSizeF(side, side));
        drawNode(painter, place, state, promise, text, theme);
    }
}

}  // namespace

void paintTree(QPainter& painter, const QRectF& area, const TreeLayout& layout,
               const TreeCursor& cursor, const Theme& theme) {
    const double unit = theme.unit;
    paintHeading(painter,
                 {area.left() + 4 * unit, area.top() + unit, area.width() - 9 * unit, 20 * unit},
                 layout, theme);
    if (layout.cells.empty()) {
        drawText(painter, treePlot(area, unit), Tr::tr("mapping the search…"),
                 Theme::sans(13 * unit), theme.muted);
        return;
    }
    paintRowNumbers(painter, layout, theme);
    if (layout.style == TreeLayout::Style::Nodes) return paintNodes(painter, layout, cursor, theme);
    paintIcicle(painter, layout, cursor, theme);
    paintBearings(painter, layout, cursor, theme);
}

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

}  // namespace bitqueens
