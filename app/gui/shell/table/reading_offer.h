#pragma once

#include <QFrame>

#include "live_count.h"
#include "opener.h"

class QLabel;

namespace bitqueens {

/// A strip that offers, in one click, to read a file's dots as empty squares.
class ReadingOffer : public QFrame {
public:
    /// Empty while there is nothing to offer.
    using Suggestion = std::function<Readings()>;

    ReadingOffer(Opener& opener, Suggestion suggestion);

    void refresh();

private:
    Suggestion suggestion_;
    QLabel* words_;
};

/// For the board on show, if it is as it was read and has no solution.
void addOfferForShownBoard(QLayout& layout, const OnShow& onShow, const LiveCount& count,
                           const BoardList& list, Opener& opener);

}  // namespace bitqueens
