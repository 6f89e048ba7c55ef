#pragma once

#include <QPainter>

#include "theme.h"
#include "written_sum.h"

namespace bitqueens {

/// Where the lines of a written sum go.
struct SumLayout {
    /// What is seen of the first line's bits.
    QRectF strip;
    /// The leftmost bit's cell starts here, which is left of the strip when zoomed in.
    double origin = 0;
    double cell = 0;
    int width = 0;
    BitOrder bit0 = BitOrder::Right;
    double labelLeft = 0;
    /// Room on the right for each line's value. With none, the values stand in a line below.
    double valuesWidth = 0;
    /// No hex, and no line of values below: a lesson has not taught them.
    bool forBeginners = false;

    QRectF cellOf(int line, int bit) const;
};

/// `t` from 0 to 1 unfolds a negation: the bits flip, and then the carry ripples.
void paintSum(QPainter& painter, const SumLayout& layout, const WrittenSum& sum, double t,
              const Theme& theme);

/// What each bit is worth, above the first line.
void paintPlaceValues(QPainter& painter, const SumLayout& layout, const Theme& theme);

}  // namespace bitqueens
