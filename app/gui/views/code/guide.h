#pragma once

#include "gui/common/card.h"
#include "gui/state/workspace.h"

namespace bitqueens {

// What the card above the code says, and the words of it that several modes share.

struct Guide {
    QString heading;
    /// With none, there is no card.
    Prose prose;
    /// Enter presses this one.
    ButtonAction primary;
    ButtonAction secondary;
    /// Below the words.
    ButtonAction extra;
};

/// The open question, or the verdict on its answer.
Prose questionProse(const Workspace& workspace, const Theme& theme);

Paragraph scoreLine(Quiz::Score score, const Theme& theme);

/// While it is open, the buttons check the answer or show it.
void offerChallenge(Guide& guide, Challenge& challenge);

/// The card above the code, through which a mode speaks.
class GuideCard : public Card {
public:
    GuideCard(const ViewOptions& view, Appearance& appearance);

    void setGuide(const Guide& guide);

private:
    /// The words grow where no code needs the room.
    Theme proseTheme() const override;
    int headerHeight() const override { return scaled(44); }
    void placeButtons() override;
    void paint(QPainter& painter) override;

    const ViewOptions& view_;
    QString heading_;
    ActionButton* secondary_ = new ActionButton("retreat", this);
    ActionButton* primary_ = new ActionButton("proceed", this);
};

}  // namespace bitqueens
