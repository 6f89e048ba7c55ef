#pragma once

#include "board_list.h"
#include "brush.h"
#include "document.h"
#include "explorer.h"
#include "gallery.h"
#include "lesson_player.h"
#include "live_count.h"
#include "playback.h"
#include "preferences.h"
#include "quiz.h"

namespace bitqueens {

enum class Mode { Watch, Explore, Lessons };

/// The models of one window, wired to each other. What is on show comes from the document, or from
/// a lesson's scene, which leaves the document and the preferences as they were.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    Mode mode() const;
    /// The lessons go on where they were left.
    void setMode(Mode mode);

    Rules rules() const { return playback.search().rules(); }
    void setRules(Rules rules);
    const Listing& listing() const;
    const Panels& panels() const { return panels_; }
    void showPanel(Panel panel, bool shown);
    const Sandbox& sandbox() const { return sandbox_; }
    void setSandbox(const Sandbox& sandbox);

    bool presenting() const { return presenting_; }
    /// Presenting also locks the board, against stray taps on a whiteboard.
    void setPresenting(bool presenting);
    bool locked() const { return locked_; }
    void setLocked(bool locked);
    bool boardEditable() const { return !locked_ && !lesson.active() && !quiz.inRound(); }

    /// A clicker's two buttons: through the lesson or the quiz if one is on, else the search.
    void next();
    void previous();
    void startQuiz();

    bool exploring() const { return exploring_; }
    void setExploring(bool exploring);
    void watchArrival(const Path& solution);
    /// Opens the board in Explore with its answers hidden, until its blocks change or `endPuzzle`.
    void startPuzzle(const Board& puzzle);
    void endPuzzle();
    bool inPuzzle() const { return puzzle_.has_value(); }

    /// What is on show, as a scene with no words yet.
    LessonScene moment() const;

    Preferences preferences;
    Playback playback;
    LiveCount count;
    Document document;
    BoardList opened;
    Brush brush{document};
    Explorer explorer{count};
    Gallery gallery;
    Quiz quiz{playback};
    LessonPlayer lesson{playback, quiz};

signals:
    /// The mode, rules, listing, panels, sandbox, quiz, lock or presenting.
    void viewChanged();
    /// For whichever board is on show.
    void zoomRequested(double factor);

private:
    void show(const Board& board, Rules rules, const Position& place);
    void showDocument(const Position& place, Document::Kind kind);
    void resumeCourse();
    void showGallery();
    void showScene();
    void leaveLesson();

    Panels panels_;
    Sandbox sandbox_;
    bool presenting_ = false;
    bool locked_ = false;
    bool exploring_ = false;
    std::optional<Board> puzzle_;
    /// The moment to return to, while a lesson is on show.
    std::optional<LessonScene> beforeLesson_;
};

}  // namespace bitqueens
