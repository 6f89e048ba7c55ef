#include "lesson_player.h"
#include "course.h"
#include "lesson_file.h"

#include <QCryptographicHash>

#include <algorithm>

namespace bitqueens {

namespace {

/// A teacher's lesson is known by what it holds, wherever its file is.
QString idOf(const std::vector<Lesson>& course) {
    if (course == shippedCourse()) return {};
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const Lesson& lesson : course)
        hash.addData(QByteArray::fromStdString(writeLesson(lesson)));
    return hash.result().toHex().left(16);
}

}  // namespace

LessonPlayer::LessonPlayer(Stage& stage, Preferences& preferences)
    : lines(stage),
      stage_(stage),
      playback_(stage.playback),
      quiz_(stage.quiz),
      preferences_(preferences) {
    connect(&stage.draft, &Draft::edited, this, &LessonPlayer::noteTyped);
    for (const Challenge* each : std::array<Challenge*, 2>{&quiz_, &lines}) {
        connect(each, &Challenge::tried, this, &LessonPlayer::noteTry);
        connect(each, &Challenge::closed, this, &LessonPlayer::noteClosed);
    }
    connect(&lines, &Challenge::changed, this, &LessonPlayer::changed);
}

void LessonPlayer::noteTry(bool right) {
    // The quiz also serves other activities.
    if (!stage_.view.manner().scripted) return;
    changeProgress([&](CourseProgress& progress) {
        progress.marks.try_emplace({lesson_, scene_}, right ? Mark::Right : Mark::Wrong);
        // A mended program is someone else's.
        if (!right || !scene().writing || !scene().writing->start.empty()) return;
        for (const Hole hole : scene().writing->holes)
            progress.program[hole] = stage_.draft.texts()[hole];
    });
    emit changed();
}

void LessonPlayer::noteClosed() {
    if (!stage_.view.manner().scripted) return;
    questionDone_ = true;
    changeProgress([this](CourseProgress& progress) {
        Mark& mark = progress.marks.try_emplace({lesson_, scene_}, Mark::Seen).first->second;
        if (mark == Mark::Wrong) mark = Mark::Corrected;
    });
    emit changed();
}

void LessonPlayer::noteTyped(Hole hole) {
    changeProgress([&](CourseProgress& progress) {
        progress.typed[{lesson_, scene_}][hole] = stage_.draft.texts()[hole];
    });
}

void LessonPlayer::changeProgress(const std::function<void(CourseProgress&)>& change) {
    progress_ = preferences_.changeCourseProgress(courseId_, change);
}

Quiz::Score LessonPlayer::score() const {
    Quiz::Score score;
    for (const auto& [place, mark] : progress_.marks) {
        score.answered += place.first == lesson_ && mark != Mark::Seen ? 1 : 0;
        score.right += place.first == lesson_ && mark == Mark::Right ? 1 : 0;
    }
    return score;
}

Challenge& LessonPlayer::challenge() {
    return scene().writing ? static_cast<Challenge&>(lines) : quiz_;
}

void LessonPlayer::startOver() {
    changeProgress([](CourseProgress& progress) { progress = {}; });
    goTo(0);
}

void LessonPlayer::showScene() {
    lines.withdraw();
    stage_.view.setManner(
        {.asks = scene().question.has_value(), .scripted = true, .writes = scene().asksToWrite()});
    if (!scene().writing) return stage_.showScene(scene());
    const auto typed = progress_.typed.find({lesson_, scene_});
    lines.open(scene(), progress_.program,
               typed != progress_.typed.end() ? typed->second : std::map<Hole, std::string>());
}

void LessonPlayer::load(std::vector<Lesson> course, int lesson, int scene) {
    course_ = std::move(course);
    courseId_ = idOf(course_);
    progress_ = preferences_.courseProgress(courseId_);
    if (course_.empty()) return;
    lesson_ = std::clamp(lesson, 0, static_cast<int>(course_.size()) - 1);
    scene_ = std::clamp(scene, 0, static_cast<int>(course_[lesson_].scenes.size()) - 1);
}

void LessonPlayer::goTo(int lesson, int scene) {
    lesson_ = lesson;
    scene_ = scene;
    showsScore_ = false;
    questionDone_ = false;
    showScene();
    if (!hasStepsLeft()) askQuestion();
    emit changed();
}

void LessonPlayer::next() {
    if (showsScore_) return lesson_ + 1 < std::ssize(course_) ? goTo(lesson_ + 1) : emit finished();
    if (challenge().awaitsAnswer()) return challenge().reveal();
    if (hasStepsLeft()) return playback_.stepTowards(*scene().until);
    if (askQuestion()) return;
    changeProgress([this](CourseProgress& progress) {
        progress.marks.try_emplace({lesson_, scene_}, Mark::Seen);
    });
    if (scene_ + 1 < std::ssize(lesson().scenes)) return goTo(lesson_, scene_ + 1);
    showsScore_ = true;
    lines.withdraw();
    stage_.view.setManner({.scripted = true});
    quiz_.withdraw();
    emit changed();
}

void LessonPlayer::previous() {
    if (showsScore_) return goToEndOf(lesson_, scene_);
    if (scene().until && compareWith(scene().place) > 0)
        return playback_.stepTowards(scene().place);
    if (scene_ > 0) return goToEndOf(lesson_, scene_ - 1);
    if (lesson_ > 0)
        goToEndOf(lesson_ - 1, static_cast<int>(course_[lesson_ - 1].scenes.size()) - 1);
}

void LessonPlayer::goToEndOf(int lesson, int scene) {
    goTo(lesson, scene);
    if (!hasStepsLeft()) return;
    playback_.jumpTo(*this->scene().until);
    askQuestion();
    emit changed();
}

bool LessonPlayer::hasStepsLeft() const {
    return scene().until && compareWith(*scene().until) < 0;
}

std::partial_ordering LessonPlayer::compareWith(const Position& place) const {
    const Execution& now = playback_.execution();
    const std::unique_ptr<Execution> there = now.clone();
    if (!there->jumpTo(place)) return std::partial_ordering::unordered;
    return there->isBefore(now) <=> now.isBefore(*there);
}

bool LessonPlayer::askQuestion() {
    if (questionDone_ || !scene().question) return false;
    Search from(scene().board, scene().rules);
    std::optional<Question> question;
    if (scene().question == Asked::Result) {
        question = questionOn(scene().sandbox);
    } else if (from.jumpTo(scene().until.value_or(scene().place))) {
        question = nextQuestion(from, *scene().question);
    }
    if (question) quiz_.ask(*question);
    return question.has_value();
}

}  // namespace bitqueens
