// Where each branch of the search tree stands. A step of the search changes none of it.
#pragma once

#include <QRectF>
#include <vector>

#include "program/search_tree.h"

namespace bitqueens {

/// The stretch of the search that is in view. Call c lies from c - 1 to c.
struct CallRange {
    double from = 0;
    double length = 1;

    /// The nearest range that lies within so many calls.
    CallRange within(Count calls) const;
    /// `factor` times closer, leaving in place what lies at `share` of its length.
    CallRange zoomed(double factor, double share, Count calls) const;
    /// This range, scrolled if need be so that the call is in view.
    CallRange showing(Count call, Count calls) const;

    bool operator==(const CallRange&) const = default;
};

struct TreeCell {
    Branch branch;
    /// What a click hits.
    QRectF rect;
    /// For nodes and edges: the centre of the parent's cell.
    QPointF parent;
};

struct TreeLayout {
    enum class Style { Icicle, Nodes };

    Style style = Style::Icicle;
    /// What the cells take up: the panel less its heading and row numbers.
    QRectF plot;
    CallRange range;
    Count knownCalls = 0;
    bool complete = true;
    /// The number of queens in the calls of the top row.
    int topDepth = 0;
    int rows = 0;
    double rowHeight = 0;
    std::vector<TreeCell> cells;

    const TreeCell* cellAt(QPointF point) const;
    double xOfCall(double call) const;
};

QRectF treePlot(const QRectF& area, double unit);

/// Nodes and edges if all the leaves fit, else an icicle of `range`.
TreeLayout layOutTree(SearchTree& tree, const QRectF& plot, CallRange range, double unit);

}  // namespace bitqueens
