#pragma once

#include <vector>

#include "course/lesson.h"
#include "gui/common/prose.h"
#include "gui/state/workspace.h"

namespace bitqueens {

/// The lessons that are built into the program, in teaching order.
const std::vector<Lesson>& shippedCourse();

/// A scene's lines to write. Unlike Write, it keeps its verdict until it is asked to check.
class LineChallenge : public Challenge {
public:
    explicit LineChallenge(Workspace& workspace);

    /// Puts the scene on show. `own` holds the student's lines from earlier scenes, and `typed`
    /// what they left in this one's boxes.
    void open(const LessonScene& scene, const BoxTexts& own,
              const std::map<CodeBox, std::string>& typed);
    void withdraw();

    bool awaitsAnswer() const override { return scene_ && state_ < State::Right; }
    void check() override;
    void reveal() override;

    /// Whether the words on the last check take the place of the scene's own.
    bool hasFeedback() const { return scene_ && state_ != State::Untried; }
    Prose prose(const Theme& theme) const;

private:
    enum class State { Untried, Slip, Wrong, Right, Revealed };

    void takeVerdict();
    void showMistake();
    void close(State state);

    Workspace& workspace_;
    std::optional<LessonScene> scene_;
    State state_ = State::Untried;
    bool checking_ = false;
    int tries_ = 0;
    /// Of the last check: typing on must not change it.
    std::optional<Draft::Judged> wrong_;
    /// What there is to say about a right answer.
    QString remark_;
};

/// Walks through a course with two buttons: each scene's steps, its question, the next scene, and
/// at the end of each lesson a score.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    LessonPlayer(Workspace& workspace, Preferences& preferences);

    /// Opens no scene yet. Every lesson must have one; a place past the end is taken as the end.
    void load(std::vector<Lesson> course, int lesson = 0, int scene = 0);
    void startOver();
    void goTo(int lesson, int scene = 0);
    void next();
    void previous();

    const std::vector<Lesson>& course() const { return course_; }
    int lessonIndex() const { return lesson_; }
    int sceneIndex() const { return scene_; }
    const Lesson& lesson() const { return course_.at(lesson_); }
    const LessonScene& scene() const { return lesson().scenes.at(scene_); }
    bool hasStepsLeft() const;
    /// Past the lesson's last scene.
    bool showsScore() const { return showsScore_; }
    const CourseProgress& progress() const { return progress_; }
    /// Of this lesson's questions.
    Quiz::Score score() const;
    /// The scene's question or lines.
    Challenge& challenge();

    LineChallenge lines;

signals:
    void finished();
    void changed();

private:
    /// With its steps taken, so that going back undoes one press.
    void goToEndOf(int lesson, int scene);
    /// Less if the present step comes before that place.
    std::partial_ordering compareWith(const Position& place) const;
    /// Returns whether the scene has a question that had not been answered.
    bool askQuestion();

    void showScene();
    void noteTry(bool right);
    void noteClosed();
    void noteTyped(CodeBox box);
    void changeProgress(const std::function<void(CourseProgress&)>& change);

    Workspace& workspace_;
    Playback& playback_;
    Quiz& quiz_;
    Preferences& preferences_;
    std::vector<Lesson> course_;
    /// What the progress is stored under.
    QString courseId_;
    CourseProgress progress_;
    int lesson_ = 0;
    int scene_ = 0;
    bool questionDone_ = false;
    bool showsScore_ = false;
};

}  // namespace bitqueens
