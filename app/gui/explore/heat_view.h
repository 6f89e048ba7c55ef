#pragma once

#include "board_view.h"
#include "explore_sentences.h"
#include "explorer.h"
#include "gallery.h"
#include "heat_painter.h"
#include "step_sentences.h"

namespace bitqueens {

/// Explore's board, with a sentence below it on the square that is pointed at.
class HeatView : public BoardView {
public:
    HeatView(Stage& stage, const Document& board, Explorer& explorer, const Gallery& gallery,
             Appearance& appearance);

    StageLayout stageLayout() const override;
    HeatScene scene() const;
    Caption sentence() const;

protected:
    bool pick(Square square, Qt::KeyboardModifiers keys) override;

private:
    double sentenceHeight() const { return 66 * theme().unit; }

    const Document& board_;
    Explorer& explorer_;
    const Gallery& gallery_;
};

}  // namespace bitqueens
