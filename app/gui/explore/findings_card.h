#pragma once

#include <functional>

#include "canvas.h"
#include "controls.h"
#include "document.h"
#include "explorer.h"
#include "prose_painter.h"

namespace bitqueens {

/// Appears in Explore when the heat map and the gallery cannot speak for the board: why it has no
/// solution, that it is too large to count, or that it is a puzzle.
class FindingsCard : public Canvas {
public:
    FindingsCard(Document& board, const LiveCount& count, Explorer& explorer,
                 Appearance& appearance);

    /// Reads the models again, and returns the height that it now needs: zero to be hidden.
    int refresh(int width);

private:
    struct Content {
        Prose prose;
        Offer offer;
    };

    Content content() const;
    Content puzzle() const;
    Prose whyNone() const;
    Prose tooLarge() const;
    int footerHeight() const;

    Document& board_;
    const LiveCount& count_;
    Explorer& explorer_;
    OfferButton* button_ = new OfferButton("findingsButton", this);
    Content content_;
};

}  // namespace bitqueens
