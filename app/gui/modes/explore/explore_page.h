#pragma once

#include <QWidget>

#include "gui/common/appearance.h"
#include "gui/common/dialogs.h"
#include "gui/modes/explore/explore_sentences.h"
#include "gui/modes/explore/explorer.h"
#include "gui/modes/explore/gallery.h"
#include "gui/state/workspace.h"
#include "gui/views/board/board_view.h"
#include "gui/views/board/heat_painter.h"
#include "program/step_sentences.h"

namespace bitqueens {

/// Explore's board, with a sentence below it on the square that is pointed at.
class HeatView : public BoardView {
public:
    HeatView(Workspace& workspace, const Document& board, Explorer& explorer,
             const Gallery& gallery, Appearance& appearance);

    BoardLayout boardLayout() const override;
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
