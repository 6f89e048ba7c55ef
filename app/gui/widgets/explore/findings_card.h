#pragma once

#include <functional>

#include "common/canvas.h"
#include "prose_painter.h"
#include "session.h"

class QPushButton;

namespace bitqueens {

/// Appears in Explore when the heat map and the gallery cannot speak for the board: why it has no
/// solution, that it is too large to count, or that it is a puzzle.
class FindingsCard : public Canvas {
public:
    FindingsCard(Session& session, Appearance& appearance);

    /// Reads the models again, and returns the height that it now needs: zero to be hidden.
    int refresh(int width);

private:
    struct Content {
        Prose prose;
        QString button;
        std::function<void()> press;
    };

    Content content() const;
    Content puzzle() const;
    Prose whyNone() const;
    Prose tooLarge() const;
    int footerHeight() const;

    Session& session_;
    Appearance& appearance_;
    QPushButton* button_;
    Content content_;
};

}  // namespace bitqueens
