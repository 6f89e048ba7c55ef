#pragma once

#include <QPainter>

#include "step_sentences.h"
#include "theme.h"

namespace bitqueens {

/// A long sentence gets smaller type, so that the panels around it never move.
void paintSentence(QPainter& painter, const QRectF& area, const Sentence& sentence,
                   const Theme& theme);

}  // namespace bitqueens
