#pragma once

#include <QFrame>

#include "board_files.h"

namespace bitqueens {

/// A strip that offers, in one click, to read a file's dots as empty squares.
class ReadingOffer : public QFrame {
public:
    /// The blocked characters of the other reading, while it is worth offering.
    using Suggestion = std::function<std::optional<std::string>()>;

    ReadingOffer(BoardFiles& files, Suggestion suggestion);

    void refresh() { setHidden(!suggestion_()); }

private:
    Suggestion suggestion_;
};

/// For the board on show, if it is as it was read and has no solution.
ReadingOffer* offerForShownBoard(Session& session, BoardFiles& files);

}  // namespace bitqueens
