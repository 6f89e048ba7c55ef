#pragma once

#include <optional>

#include "canvas.h"
#include "scene.h"
#include "session.h"

namespace bitqueens {

class WorkbenchView;

/// The board and its bits. A click or a drag edits; with the focus, so do the arrows and Enter.
/// The same on a bit of `pos` jumps to that branch.
class StageView : public Canvas {
public:
    StageView(Session& session, Appearance& appearance);

    void setTool(Cell tool) { tool_ = tool; }
    void zoomBy(double factor);
    StageLayout stageLayout() const;
    Scene scene() const;

protected:
    double largestUnit() const override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A drag turns each square that it crosses from `from` into `to`.
    struct Stroke {
        Cell from;
        Cell to;
        QPointF last;
    };

    Stroke toggle(Square square, Cell tool);
    void extendStroke(QPointF to);
    void pan(QPointF pixels);
    /// Pans a zoomed board until that square is seen.
    void reveal(Square square);
    void followSearch();
    void relayout();
    QPointF cursorPoint() const;
    /// The column of the bit of `pos` at that point, if it is set.
    std::optional<int> branchAt(QPointF point) const;
    /// Returns whether there was a branch.
    bool jumpToBranchAt(QPointF point);

    Session& session_;
    WorkbenchView* workbench_;
    Cell tool_ = Cell::Blocked;
    Zoom zoom_;
    std::optional<QPointF> mouse_;
    std::optional<Stroke> stroke_;
    /// One row below the board stands for `pos`.
    Square cursor_;
    int boardSize_ = 0;
};

}  // namespace bitqueens
