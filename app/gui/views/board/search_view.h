#pragma once

#include "gui/views/board/board_scene.h"
#include "gui/views/board/board_view.h"

namespace bitqueens {

class WorkbenchView;

/// The search on its board, with its bits below. A click on a bit of `pos` jumps to that branch.
class SearchView : public BoardView {
public:
    SearchView(Workspace& workspace, Appearance& appearance);

    BoardLayout boardLayout() const override;
    BoardScene scene() const;

protected:
    std::optional<double> rowBelow() const override;
    void activateAt(QPointF point) override;
    void relayout() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// A program with no queens leaves the board empty.
    BoardState stateOf(const Snapshot& snapshot) const;
    BoardState state() const { return stateOf(*workspace().snapshot()); }
    void followSearch();
    /// The column of the bit of `pos` at that point, if it is set.
    std::optional<int> branchAt(QPointF point) const;

    WorkbenchView* workbench_;
};

}  // namespace bitqueens
