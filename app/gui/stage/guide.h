// What the card above the code says, and the words of it that several activities share.
#pragma once

#include "controls.h"
#include "prose_painter.h"
#include "stage.h"

namespace bitqueens {

struct Guide {
    QString heading;
    /// With none, there is no card.
    Prose prose;
    /// Enter presses this one.
    Offer primary;
    Offer secondary;
    /// Below the words.
    Offer extra;
};

/// The open question, or the verdict on its answer.
Prose questionProse(const Stage& stage, const Theme& theme);

Paragraph scoreLine(Quiz::Score score, const Theme& theme);

/// While it is open, the buttons check the answer or show it.
void offerChallenge(Guide& guide, Challenge& challenge);

}  // namespace bitqueens
