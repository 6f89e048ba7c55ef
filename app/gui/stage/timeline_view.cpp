#include "timeline_view.h"

#include <QKeyEvent>
#include <algorithm>
#include <cmath>

#include "tr.h"

namespace bitqueens {

TimelineView::TimelineView(Playback& playback, Appearance& appearance)
    : Canvas(appearance, Tr::tr("Timeline"),
             [this](QPainter& painter, auto&&...) { paint(painter); }),
      playback_(playback) {
    setObjectName("timeline");
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setToolTip(Tr::tr("Drag to move through the search. The marks are solutions."));
    connect(&playback, &Playback::moved, this, [this] { update(); });
    connect(&playback, &Playback::indexChanged, this, [this] {
        timeline_ = {};
        update();
    });
}

void TimelineView::paint(QPainter& painter) {
    const int stretches =
        static_cast<int>(timelineTrack(rect(), theme()).width() / (2 * theme().unit));
    const auto index = playback_.index();
    if (index && stretches > 0 && std::ssize(timeline_.solutions) != stretches) {
        timeline_.solutions = solutionsByStretch(*index, stretches);
    }
    timeline_.complete = !index || index->complete();
    timeline_.share = share();
    paintTimeline(painter, rect(), timeline_, theme());
}

double TimelineView::share() const {
    if (!playback_.index()) return 0;
    if (!playback_.tally()) return 1;
    return static_cast<double>(playback_.tally()->ticks) /
           static_cast<double>(playback_.index()->known().ticks);
}

void TimelineView::seek(double share) {
    if (!playback_.index()) return;
    const auto calls = static_cast<double>(playback_.index()->known().ticks);
    playback_.seekTick(static_cast<Count>(std::round(std::clamp(share, 0.0, 1.0) * calls)));
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    const QRectF track = timelineTrack(rect(), theme());
    seek((event->position().x() - track.left()) / track.width());
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    const bool ours = event->key() == Qt::Key_Left || event->key() == Qt::Key_Right;
    if (!ours || !playback_.index()) return Canvas::keyPressEvent(event);
    const double stride = std::max(0.02, 1 / static_cast<double>(playback_.index()->known().ticks));
    seek(std::min(share(), 1.0) + (event->key() == Qt::Key_Left ? -stride : stride));
}

}  // namespace bitqueens
