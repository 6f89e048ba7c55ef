#include "gui/views/tree/tree_layout.h"

#include <algorithm>
#include <cmath>
#include <deque>

namespace bitqueens {
namespace {

constexpr double kFewestCallsInView = 24;

// In pixels of the design.
constexpr double kNarrowestLeaf = 7;
constexpr double kLowestNodeRow = 11;
constexpr double kNarrowestParent = 4;
constexpr double kLowestRow = 20;
constexpr double kTallestRow = 90;

/// Adds the branch and all under it, in leaves across and rows down.
void addNodes(SearchTree& tree, const Branch& branch, TreeLayout& layout, int& leaves) {
    const std::size_t own = layout.cells.size();
    const int depth = static_cast<int>(branch.path.size());
    const int firstLeaf = leaves;
    layout.cells.push_back({branch, {}, {}});
    layout.rows = std::max(layout.rows, depth + 1);

    std::vector<std::size_t> childCells;
    for (const Branch& child : std::vector(tree.children(branch))) {
        childCells.push_back(layout.cells.size());
        addNodes(tree, child, layout, leaves);
    }
    if (childCells.empty()) ++leaves;
    const QRectF rect(firstLeaf, depth, leaves - firstLeaf, 1);
    layout.cells[own].rect = rect;
    layout.cells[own].parent = rect.center();
    for (const std::size_t child : childCells) layout.cells[child].parent = rect.center();
}

std::optional<TreeLayout> asNodes(SearchTree& tree, TreeLayout layout, double unit) {
    const QRectF plot = layout.plot;
    const double mostLeaves = plot.width() / (kNarrowestLeaf * unit);
    const double mostRows = plot.height() / (kLowestNodeRow * unit);
    if (!layout.complete || static_cast<double>(layout.knownCalls) > mostLeaves * mostRows) {
        return std::nullopt;
    }
    int leaves = 0;
    addNodes(tree, tree.root(), layout, leaves);
    if (leaves > mostLeaves || layout.rows > mostRows) return std::nullopt;

    layout.style = TreeLayout::Style::Nodes;
    layout.range = {0, static_cast<double>(layout.knownCalls)};
    layout.rowHeight = std::min(plot.height() / layout.rows, kTallestRow * unit);
    const auto placed = [&](QPointF at) {
        return plot.topLeft() + QPointF(at.x() * plot.width() / leaves, at.y() * layout.rowHeight);
    };
    for (TreeCell& cell : layout.cells) {
        cell.rect = {placed(cell.rect.topLeft()), placed(cell.rect.bottomRight())};
        cell.parent = placed(cell.parent);
    }
    return layout;
}

using Row = std::vector<TreeCell>;

/// Adds the branch to the row, if any of it is in view.
void addCell(Row& row, const Branch& branch, const TreeLayout& layout) {
    const auto start = static_cast<double>(branch.first - 1);
    const double left = std::max(layout.xOfCall(start), layout.plot.left());
    const double right =
        std::min(layout.xOfCall(start + static_cast<double>(branch.calls)), layout.plot.right());
    if (left < right) row.push_back({branch, {left, 0, right - left, 0}, {}});
}

Row rowUnder(SearchTree& tree, const Row& parents, const TreeLayout& layout, double unit) {
    Row row;
    // A row is shown whole or not at all, since a box in it would read as a dead end.
    if (static_cast<double>(parents.size()) * kNarrowestParent * unit > layout.plot.width()) {
        return row;
    }
    for (const TreeCell& parent : parents) {
        for (const Branch& child : tree.children(parent.branch)) addCell(row, child, layout);
    }
    return row;
}

std::ptrdiff_t visibleCells(const Row& row) {
    return std::ranges::count_if(row, [](const TreeCell& cell) { return cell.rect.width() >= 1; });
}

TreeLayout asIcicle(SearchTree& tree, TreeLayout layout, double unit) {
    const auto mostRows =
        static_cast<std::size_t>(std::max(2.0, layout.plot.height() / (kLowestRow * unit)));
    std::deque<Row> rows(1);
    addCell(rows.front(), tree.root(), layout);
    for (Row next; !(next = rowUnder(tree, rows.back(), layout, unit)).empty();) {
        // The root is only a frame, and rows of one or two wide cells give way to deeper ones.
        const bool full = rows.size() == mostRows;
        if (full && visibleCells(rows.front()) > 2) break;
        if (full || layout.topDepth == 0) {
            rows.pop_front();
            ++layout.topDepth;
        }
        rows.push_back(std::move(next));
    }

    // Two rows of ancestors are context enough.
    for (; rows.size() > 3 && visibleCells(rows[2]) == 1; rows.pop_front()) ++layout.topDepth;

    layout.rows = static_cast<int>(rows.size());
    layout.rowHeight = std::floor(std::min(layout.plot.height() / layout.rows, kTallestRow * unit));
    double top = layout.plot.top();
    for (Row& row : rows) {
        for (TreeCell& cell : row) {
            cell.rect = {cell.rect.left(), top, cell.rect.width(), layout.rowHeight};
            layout.cells.push_back(std::move(cell));
        }
        top += layout.rowHeight;
    }
    return layout;
}

}  // namespace

CallRange CallRange::within(Count calls) const {
    const auto all = static_cast<double>(calls);
    const double kept = std::min(std::max(length, kFewestCallsInView), all);
    return {std::clamp(from, 0.0, all - kept), kept};
}

CallRange CallRange::zoomed(double factor, double share, Count calls) const {
    const double closer = CallRange{0, length / factor}.within(calls).length;
    return CallRange{from + (length - closer) * share, closer}.within(calls);
}

CallRange CallRange::showing(Count call, Count calls) const {
    const double middle = static_cast<double>(call) - 0.5;
    if (middle >= from && middle <= from + length) return *this;
    // With room to go on the way it was going.
    return CallRange{middle - length * (middle < from ? 0.75 : 0.25), length}.within(calls);
}

const TreeCell* TreeLayout::cellAt(QPointF point) const {
    const auto found = std::ranges::find_if(
        cells, [point](const TreeCell& cell) { return cell.rect.contains(point); });
    return found == cells.end() ? nullptr : &*found;
}

double TreeLayout::xOfCall(double call) const {
    return plot.left() + (call - range.from) / range.length * plot.width();
}

QRectF treePlot(const QRectF& area, double unit) {
    return area.adjusted(std::round(23 * unit), std::round(26 * unit), -std::round(3 * unit),
                         -std::round(3 * unit));
}

TreeLayout layOutTree(SearchTree& tree, const QRectF& plot, CallRange range, double unit) {
    TreeLayout layout;
    layout.plot = plot;
    layout.knownCalls = tree.root().calls;
    layout.complete = tree.root().whole;
    layout.range = range.within(layout.knownCalls);
    if (plot.isEmpty()) return layout;
    if (std::optional<TreeLayout> nodes = asNodes(tree, layout, unit)) return std::move(*nodes);
    return asIcicle(tree, layout, unit);
}

}  // namespace bitqueens
