#pragma once

#include <optional>

#include "canvas.h"
#include "scene.h"
#include "session.h"

namespace bitqueens {

/// The board and its bits. A click or a drag edits; with the focus, so do the arrows and Enter.
class StageView : public Canvas {
public:
    StageView(Session& session, Appearance& appearance);

    void setTool(Cell tool) { tool_ = tool; }
    void zoomBy(double factor);
    StageLayout stageLayout() const;
    Scene scene() const;

protected:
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

    Session& session_;
    Cell tool_ = Cell::Blocked;
    Zoom zoom_;
    std::optional<QPointF> mouse_;
    std::optional<Stroke> stroke_;
    Square cursor_;
};

}  // namespace bitqueens
