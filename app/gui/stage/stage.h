#pragma once

#include "brush.h"
#include "live_count.h"
#include "quiz.h"
#include "view.h"

namespace bitqueens {

/// The models that all activities share, wired to each other and to the user's board.
class Stage : public QObject {
public:
    Stage(Preferences& preferences, Document& board);

    /// The board and the place in the search stay.
    void setBitOrder(BitOrder bit0);
    Listing listing() const { return listingOf(view.listingStyle(), playback.search()); }

    /// All that is on show, as a scene with no words yet. Of typed programs, a scene can
    /// hold only those that are a Fault: see `fitsInScene`.
    LessonScene moment() const;
    bool fitsInScene() const;
    void showScene(const LessonScene& scene);

    OnShow onShow;
    View view;
    Playback playback{onShow};
    LiveCount count{onShow};
    Quiz quiz{playback};
    Brush brush;

private:
    void showEdit(const Board& board, Document::Change change, const Position& place);

    Preferences& preferences_;
};

}  // namespace bitqueens
