#pragma once

#include "canvas.h"
#include "playback.h"
#include "timeline_painter.h"

namespace bitqueens {

/// Drag it, or give it the focus and use the arrow keys, to seek.
class TimelineView : public Canvas {
public:
    TimelineView(Playback& playback, Appearance& appearance);

protected:
    double largestUnit() const override { return height() / 34.0; }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paint(QPainter& painter);
    double share() const;
    void seek(double share);

    Playback& playback_;
    /// Its marks are kept between frames; emptied when the index changes.
    Timeline timeline_;
};

}  // namespace bitqueens
