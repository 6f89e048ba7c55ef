#pragma once

#include "gui/views/bits/operator_view.h"
#include "gui/views/board/board_layout.h"

namespace bitqueens {

/// Under the board's columns: the present operator as written arithmetic, or a question's answer.
class WorkbenchView : public OperatorView {
public:
    WorkbenchView(Workspace& workspace, Appearance& appearance);

    /// The room to keep for it. It stays the same from step to step, so that the board holds still.
    static int linesWanted(const Workspace& workspace);
    void placeUnder(const BoardLayout& above, const Theme& boardTheme);
    OperatorLayout operatorLayout() const override { return layout_; }

protected:
    double largestUnit() const override { return unit_; }
    OperatorRows shownRows() const override;
    std::vector<int> switchLines() const override;

private:
    OperatorLayout layout_{.width = 1};
    double unit_ = 1;
};

}  // namespace bitqueens
