#pragma once

#include <optional>

#include "gui/common/canvas.h"
#include "gui/state/workspace.h"
#include "gui/views/board/board_layout.h"

namespace bitqueens {

/// A board that can be edited and zoomed, by mouse or with the arrows and Enter. What is drawn on
/// it is the subclass's business.
class BoardView : public Canvas {
public:
    virtual BoardLayout boardLayout() const = 0;

protected:
    BoardView(Workspace& workspace, Appearance& appearance, const QString& accessibleName,
              Paint paint);

    Workspace& workspace() const { return workspace_; }
    int boardSize() const { return workspace_.viewState->board.size(); }
    Zoom zoom() const { return zoom_; }
    /// The mouse, or else the keyboard's cursor.
    std::optional<QPointF> pointer() const;
    /// Pans a zoomed board until that square is seen.
    void reveal(Square square);

    /// The height of a further row below the board that the cursor can reach, if there is one.
    virtual std::optional<double> rowBelow() const { return std::nullopt; }
    /// A click or Enter on a square, before the brush has it. True keeps it from the brush.
    virtual bool pick(Square /*square*/, Qt::KeyboardModifiers /*keys*/) { return false; }
    /// A click or Enter off the board.
    virtual void activateAt(QPointF /*point*/) {}
    virtual void relayout() { update(); }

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
    void followView();
    void zoomBy(double factor);
    void pan(QPointF pixels);
    QPointF cursorPoint() const;
    void pressAtCursor(Qt::KeyboardModifiers keys);
    QString cursorText() const;

    Workspace& workspace_;
    Zoom zoom_;
    std::optional<QPointF> mouse_;
    bool dragging_ = false;
    Square cursor_;
    int shownSize_ = 0;
};

}  // namespace bitqueens
