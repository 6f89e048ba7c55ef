#pragma once

#include "brush.h"
#include "draft.h"
#include "live_count.h"
#include "quiz.h"
#include "variable_names.h"
#include "view.h"

namespace bitqueens {

/// The models that all activities share, wired to each other and to the user's board.
class Stage : public QObject {
public:
    Stage(Preferences& preferences, Document& board);

    /// The board and the place in the search stay.
    void setBitOrder(BitOrder bit0);
    SnapshotOptions snapshotOptions() const;
    /// What the views draw.
    std::shared_ptr<const Snapshot> snapshot() const {
        return playback.snapshot(snapshotOptions());
    }
    /// The library's search of the board on show, as near as it comes to the present step.
    Search taughtSearch() const;

    /// All that is on show, as a scene with no words yet. A typed program becomes one to mend.
    LessonScene moment() const;
    /// With `program` in place of ours, if there is one.
    void showScene(const LessonScene& scene, const std::optional<SearchProgram>& program = {});

    OnShow onShow;
    View view;
    Playback playback{onShow};
    HeatMemory maps;
    LiveCount count{onShow, maps};
    Quiz quiz{playback};
    /// For lines that are typed on the shared page.
    Draft draft;
    Brush brush;

private:
    void showEdit(const Board& board, Document::Change change, const Position& place);

    Preferences& preferences_;
};

}  // namespace bitqueens
