#pragma once


#include "lesson.h"
#include "line_challenge.h"

namespace bitqueens {

/// Walks through a course with two buttons: each scene's steps, its question, the next scene, and
/// at the end of each lesson a score.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    LessonPlayer(Stage& stage, Preferences& preferences);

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
    void noteTyped(Hole hole);
    void changeProgress(const std::function<void(CourseProgress&)>& change);

    Stage& stage_;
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
