#pragma once

#include "common/board_view.h"
#include "heat_painter.h"
#include "step_sentences.h"

namespace bitqueens {

/// Explore's board, with a sentence below it on the square that is pointed at.
class HeatView : public BoardView {
public:
    HeatView(Session& session, Appearance& appearance);

    StageLayout stageLayout() const override;
    HeatScene scene() const;
    Sentence sentence() const;

private:
    double sentenceHeight() const { return 66 * theme().unit; }
};

}  // namespace bitqueens
