#pragma once

#include "gui/common/canvas.h"
#include "gui/common/prose.h"
#include "gui/state/workspace.h"

namespace bitqueens {

class TrickCodeEdit;

/// A trick's code, its rows of bits, and what the present step did.
class TrickView : public Canvas {
public:
    TrickView(Workspace& workspace, Appearance& appearance);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    /// Returns what is left of the room.
    QRect placeCode(QRect room);
    Prose sentence() const;
    void paint(QPainter& painter) override;

    Workspace& workspace_;
    TrickCodeEdit* code_;
    QWidget* rows_;
    QRect codeRoom_;
    QRectF sentenceRoom_;
};

}  // namespace bitqueens
