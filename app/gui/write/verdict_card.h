#pragma once

#include "canvas.h"
#include "write.h"

namespace bitqueens {

/// The verdict on the program, or what its last step did while it is being stepped through. A
/// button leads from the user's own board to the mistake, and back.
class VerdictCard : public Canvas {
public:
    VerdictCard(Write& write, const Stage& stage, Appearance& appearance);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    bool isWrong() const;
    bool isAtMistake() const;
    bool isStepping() const;
    Prose prose() const;
    Offer offer() const;
    void refresh();
    void paint(QPainter& painter) const;

    Write& write_;
    const Stage& stage_;
    OfferButton* button_ = new OfferButton("mistake", this);
};

}  // namespace bitqueens
