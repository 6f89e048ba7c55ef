#pragma once

#include "gui/modes/lessons/lesson_player.h"
#include "gui/modes/mode.h"

namespace bitqueens {

/// The built-in course, or the user's own lesson. Its scenes take the place of the user's board,
/// which comes back as it was left.
class Lessons : public Mode {
public:
    Lessons(Workspace& workspace, Documents& documents, Preferences& preferences);

    std::optional<Commands::Spec> tab() const override;
    void enter() override;
    void leave() override;
    Document* document() const override { return playsOwn_ ? &lesson_ : nullptr; }
    void next() override { player.next(); }
    void previous() override { player.previous(); }
    Guide guide(const Theme& theme) override;
    void addCommands(const WindowParts& parts) override;
    QWidget* makeBarControl() override;

    void play(std::vector<Lesson> course, int lesson = 0, int scene = 0);

    LessonPlayer player;

private:
    /// Those that a worksheet or slides can be made of, and the one on show or else -1.
    std::pair<std::vector<Lesson>, int> lessonsForPaper() const;
    void playOwn(int scene);
    /// Puts its board in Watch, as an edit that can be undone, so that the search can be moved on.
    void setUpScene(int index, QAction& watch);
    bool playsCourse() const { return player.course() == shippedCourse(); }
    void rememberPlace();
    Prose endOfLesson(const Theme& theme) const;

    Document& board_;
    Document& lesson_;
    Preferences& preferences_;
    std::function<void()> checkOwnProgram_;
    bool playsOwn_ = false;
    /// What was on show before the lessons. Empty unless they are the current mode.
    std::optional<LessonScene> before_;
};

}  // namespace bitqueens
