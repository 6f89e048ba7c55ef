#include "timeline_painter.h"

#include <algorithm>

#include "shapes.h"

namespace bitqueens {

std::vector<Count> solutionsByStretch(const ExecutionIndex& index, int stretches) {
    std::vector<Count> solutions(stretches);
    const Tally known = index.known();
    Count before = 0;
    for (int i = 0; i < stretches && before < known.solutions; ++i) {
        // Tick c stands at c / known.ticks along the line.
        const Count upToHere = index.solutionsBefore(known.ticks * (i + 1) / stretches + 1);
        solutions[i] = upToHere - before;
        before = upToHere;
    }
    return solutions;
}

QRectF timelineTrack(const QRectF& area, const Theme& theme) {
    const double unit = theme.unit;
    return {area.left() + 10 * unit, area.center().y() + 2 * unit, area.width() - 36 * unit,
            5 * unit};
}

void paintTimeline(QPainter& painter, const QRectF& area, const Timeline& timeline,
                   const Theme& theme) {
    const double unit = theme.unit;
    const QRectF track = timelineTrack(area, theme);
    const auto stretches = static_cast<double>(timeline.solutions.size());
    const auto most = static_cast<double>(stretches > 0 ? std::ranges::max(timeline.solutions) : 0);
    for (int i = 0; i < std::ssize(timeline.solutions); ++i) {
        if (timeline.solutions[i] == 0) continue;
        const double height = (4 + 7 * static_cast<double>(timeline.solutions[i]) / most) * unit;
        const double x =
            std::round(track.left() + track.width() * (i + 0.5) / stretches - unit / 2);
        painter.fillRect(QRectF(x, track.top() - 5 * unit - height, std::ceil(unit), height),
                         theme.solution);
    }

    drawBox(painter, track, track.height() / 2, theme.border);
    if (!timeline.complete) {
        painter.setBrush(theme.faint);
        for (int dot = 1; dot <= 3; ++dot) {
            painter.drawEllipse(QPointF(track.right() + dot * 7 * unit, track.center().y()),
                                2 * unit, 2 * unit);
        }
    }
    const QRectF behind(track.topLeft(),
                        QSizeF(track.width() * std::min(timeline.share, 1.0), track.height()));
    drawBox(painter, behind, track.height() / 2, theme.ink);
    painter.drawEllipse(QPointF(behind.right(), track.center().y()), 8 * unit, 8 * unit);
}

}  // namespace bitqueens
