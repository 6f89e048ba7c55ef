#pragma once

#include <QPainter>

#include "exercise.h"

namespace bitqueens {

/// Paper is painted in tenths of a point, so that whole-pixel font sizes are fine enough.
inline constexpr int kPoint = 10;

enum class SheetPart { Questions, Key };

/// The height that it takes when it is offered `room`.
double exerciseHeight(const Exercise& exercise, const QSizeF& room);

/// In black on white alone, so that it survives a photocopier.
void paintExercise(QPainter& painter, const QRectF& area, const Exercise& exercise, int number,
                   SheetPart part);

}  // namespace bitqueens
