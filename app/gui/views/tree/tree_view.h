#pragma once

#include "gui/common/canvas.h"
#include "gui/state/playback.h"
#include "gui/views/tree/tree_layout.h"

namespace bitqueens {

/// The search tree. A click or an arrow key moves the search; the wheel, +, - and 0 zoom.
class TreeView : public Canvas {
public:
    TreeView(Playback& playback, Appearance& appearance);

    /// What is on show. It is worked out anew only after a zoom, a resize or a new index.
    const TreeLayout& treeLayout();

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paint(QPainter& painter) override;
    void takeIndex();
    void follow();
    TreeCursor treeCursor() const;
    void zoom(double factor, double share);
    void setRange(CallRange range);
    void jumpTo(const Path& path);

    Playback& playback_;
    std::optional<SearchTree> tree_;
    /// Empty while all of the search is in view, however far the index grows.
    std::optional<CallRange> zoom_;
    std::optional<TreeLayout> layout_;
};

}  // namespace bitqueens
