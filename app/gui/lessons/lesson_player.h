#pragma once

#include "lesson.h"
#include "quiz.h"

namespace bitqueens {

/// Walks through a course with two buttons: each scene's steps, its question, the next scene, and
/// at the end of each lesson a score.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    LessonPlayer(Playback& playback, Quiz& quiz);

    /// Opens no scene yet. Every lesson must have one; a place past the end is taken as the end.
    void load(std::vector<Lesson> course, int lesson = 0, int scene = 0);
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

signals:
    /// Whoever owns the models now sets them up as the scene says.
    void sceneOpened();
    void finished();
    void changed();

private:
    /// With its steps taken, so that going back undoes one press.
    void goToEndOf(int lesson, int scene);
    std::optional<Search> searchAt(const Position& place) const;
    /// Returns whether the scene has a question that had not been answered.
    bool askQuestion();

    Playback& playback_;
    Quiz& quiz_;
    std::vector<Lesson> course_;
    int lesson_ = 0;
    int scene_ = 0;
    bool questionDone_ = false;
    bool showsScore_ = false;
};

}  // namespace bitqueens
