#pragma once

#include <QPainter>

#include "race_standings.h"
#include "theme.h"

namespace bitqueens {

/// The type grows with the area, which is best in these proportions.
inline constexpr QSizeF kRaceDesignSize(900, 460);

void paintRace(QPainter& painter, const QRectF& area, const Standings& standings,
               const Theme& theme);

/// All that is painted, a line for each runner: for a screen reader.
QString raceText(const Standings& standings);

}  // namespace bitqueens
