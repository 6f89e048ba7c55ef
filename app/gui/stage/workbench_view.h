#pragma once

#include "stage.h"
#include "stage_layout.h"
#include "sum_view.h"

namespace bitqueens {

/// Under the board's columns: the present operator as written arithmetic, or a question's answer.
class WorkbenchView : public SumView {
public:
    WorkbenchView(Stage& stage, Appearance& appearance);

    /// The room to keep for it. It stays the same from step to step, so that the board holds still.
    static int linesWanted(const Stage& stage);
    void placeUnder(const StageLayout& above, const Theme& stageTheme);
    SumLayout sumLayout() const override { return layout_; }

protected:
    double largestUnit() const override { return unit_; }
    WrittenSum sum() const override;
    double phase() const override { return stage_.playback.phase(); }
    std::vector<int> switchLines() const override;
    void setBit(int line, int bit, bool on) override;

private:
    Stage& stage_;
    SumLayout layout_{.width = 1};
    double unit_ = 1;
};

}  // namespace bitqueens
