#pragma once

#include <functional>

#include "canvas.h"
#include "controls.h"
#include "document.h"
#include "explorer.h"
#include "prose_painter.h"

namespace bitqueens {

/// Explore's words: what stands out in the map, why there is no solution, what is still being
/// worked out, or that the board is a puzzle.
class FindingsCard : public Canvas {
public:
    FindingsCard(Document& board, const LiveCount& count, Explorer& explorer,
                 Appearance& appearance);

    /// Reads the models again, and returns the height that it now needs.
    int refresh(int width);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { placeButton(); }

private:
    struct Content {
        Prose prose;
        Offer offer;
    };

    Content content() const;
    Content puzzle() const;
    Prose findings() const;
    int footerHeight() const;
    void placeButton();

    Document& board_;
    const LiveCount& count_;
    Explorer& explorer_;
    OfferButton* button_ = new OfferButton("findingsButton", this);
    Content content_;
};

}  // namespace bitqueens
