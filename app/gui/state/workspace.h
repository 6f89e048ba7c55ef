#pragma once

#include <vector>

#include "gui/common/preferences.h"
#include "gui/common/text.h"
#include "gui/documents/document.h"
#include "gui/state/draft.h"
#include "gui/state/live_count.h"
#include "gui/state/quiz.h"
#include "gui/state/trick_editor.h"

namespace bitqueens {

/// What the present mode asks of the shared parts.
struct ModeFlags {
    /// The user's own board is on show, and clicks and menus may change it.
    bool editsBoard = false;
    bool showsSearch = true;
    /// Room is kept for an answer, so that the board holds still between questions.
    bool asks = false;
    /// A lesson has set the view up: no change is remembered, and what is not yet taught is left
    /// out.
    bool scripted = false;
    /// The workspace's draft is on show, to be typed in.
    bool writes = false;

    /// The card has the buttons that go on and back, and so the bar below is not shown.
    bool isGuided() const { return asks || scripted; }
    /// What the code panel shows in place of the listing.
    std::optional<ProgramPart> part;
};

/// How things are shown, as opposed to what is.
class ViewOptions : public QObject {
    Q_OBJECT
public:
    ViewOptions(Preferences& preferences, Document& board);

    const ModeFlags& flags() const { return flags_; }
    void setFlags(ModeFlags flags);
    bool editable() const { return flags_.editsBoard && !board_.isLocked(); }

    const Panels& panels() const { return panels_; }
    bool shows(Panel panel) const { return panels_.contains(panel); }
    bool showsBoard() const { return !shows(Panel::Trick); }
    void setPanels(const Panels& panels);
    /// The user's choice, which is remembered unless a lesson has set the view up.
    void showPanel(Panel panel, bool shown);

    /// The object name of the panel that is docked beside the page. Empty for none.
    const QString& sidePanel() const { return sidePanel_; }
    void showSidePanel(const QString& name);

    bool presenting() const { return presenting_; }
    /// Presenting also locks the board, against stray taps on a whiteboard.
    void setPresenting(bool presenting);

signals:
    void changed();
    /// For whichever board is on show.
    void zoomRequested(double factor);

private:
    Preferences& preferences_;
    Document& board_;
    ModeFlags flags_;
    Panels panels_;

    QString sidePanel_;
    bool presenting_ = false;
};

/// What a click changes.
enum class Tool { Block, Pin };

/// Turns clicks and drags into edits, while the board may be edited.
class Brush : public QObject {
    Q_OBJECT

public:
    Brush(Document& document, const ViewOptions& view);

    Tool tool() const { return tool_; }
    void setTool(Tool tool);
    /// While a puzzle is played every click is about a pin, and the blocks stay as they are.
    bool pinsOnly() const { return document_.hidesAnswer() && !view_.flags().showsSearch; }

    /// A puzzle keeps its blocks.
    void clear();
    /// Marks the square, or clears it. `otherTool` swaps pinning and blocking.
    void press(Square square, bool otherTool = false);
    /// Goes on as the last press began, in the same step of undo.
    void dragOver(const std::vector<Square>& squares);
    /// From the square last pressed.
    void blockRectangleTo(Square corner);

signals:
    void changed();

private:
    struct Stroke {
        Cell from;
        Cell to;
    };

    Document& document_;
    const ViewOptions& view_;
    Tool tool_ = Tool::Block;
    Square anchor_;
    std::optional<Stroke> stroke_;
};

/// The models that all modes share, wired to each other and to the user's board.
class Workspace : public QObject {
public:
    Workspace(Preferences& preferences, Document& board);

    /// The board and the place in the search stay.
    void setBitOrder(BitOrder bit0);
    SnapshotOptions snapshotOptions() const;
    /// What the views draw.
    std::shared_ptr<const Snapshot> snapshot() const {
        return playback.snapshot(snapshotOptions());
    }
    bool showsOperators() const {
        return view.shows(Panel::Workbench) && playback.stepSize() == StepSize::Operator;
    }
    /// The library's search of the board on show, as near as it comes to the present step.
    Search taughtSearch() const;

    /// All that is on show, as a scene with no words yet. A typed program becomes one to mend.
    LessonScene moment() const;
    /// With `program` in place of ours, if there is one.
    void showScene(const LessonScene& scene, const std::optional<SearchProgram>& program = {});

    ViewStateModel viewState;
    ViewOptions view;
    Playback playback{viewState};
    HeatCache maps;
    LiveCount count{viewState, maps};
    Quiz quiz{playback};
    /// For lines that are typed on the shared page.
    Draft draft;
    TrickEditor trick{viewState, playback};
    Brush brush;

private:
    void fitTreeToBoard();
    void showEdit(const Board& board, Document::Change change, const Position& place);

    Preferences& preferences_;
};

}  // namespace bitqueens
