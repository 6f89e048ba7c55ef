#pragma once

#include "canvas.h"
#include "guide.h"
#include "view.h"

namespace bitqueens {

/// The card above the code, through which an activity speaks.
class GuideCard : public Canvas {
public:
    GuideCard(const View& view, Appearance& appearance);

    void setGuide(Guide guide);
    /// Zero when there is nothing to say.
    int heightWanted(int width) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The words grow where no code needs the room.
    Theme proseTheme() const;
    int headerHeight() const { return scaled(44); }
    int footerHeight() const { return guide_.extra.run ? scaled(36) : 0; }
    void placeButtons();
    void paint(QPainter& painter);

    const View& view_;
    Guide guide_;
    OfferButton* secondary_ = new OfferButton("retreat", this);
    OfferButton* extra_ = new OfferButton("extra", this);
    OfferButton* primary_ = new OfferButton("proceed", this);
};

}  // namespace bitqueens
