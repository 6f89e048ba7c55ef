#include "lesson_player.h"

#include <algorithm>

namespace bitqueens {

LessonPlayer::LessonPlayer(Playback& playback, Quiz& quiz) : playback_(playback), quiz_(quiz) {
    connect(&quiz, &Quiz::changed, this, [this] {
        if (quiz_.question() && !quiz_.awaitsAnswer()) questionDone_ = true;
    });
}

void LessonPlayer::load(std::vector<Lesson> course, int lesson, int scene) {
    course_ = std::move(course);
    if (course_.empty()) return;
    lesson_ = std::clamp(lesson, 0, static_cast<int>(course_.size()) - 1);
    scene_ = std::clamp(scene, 0, static_cast<int>(course_[lesson_].scenes.size()) - 1);
}

void LessonPlayer::goTo(int lesson, int scene) {
    if (lesson != lesson_ || scene == 0) quiz_.resetScore();
    lesson_ = lesson;
    scene_ = scene;
    showsScore_ = false;
    questionDone_ = false;
    emit sceneOpened();
    if (!hasStepsLeft()) askQuestion();
    emit changed();
}

void LessonPlayer::next() {
    if (showsScore_) return lesson_ + 1 < std::ssize(course_) ? goTo(lesson_ + 1) : emit finished();
    if (quiz_.awaitsAnswer()) return quiz_.reveal();
    if (hasStepsLeft()) return playback_.stepTowards(searchAt(*scene().until).value());
    if (askQuestion()) return;
    if (scene_ + 1 < std::ssize(lesson().scenes)) return goTo(lesson_, scene_ + 1);
    showsScore_ = true;
    quiz_.withdraw();
    emit changed();
}

void LessonPlayer::previous() {
    if (showsScore_) return goToEndOf(lesson_, scene_);
    const std::optional<Search> start = searchAt(scene().place);
    if (scene().until && start && start->isBefore(playback_.search()))
        return playback_.stepTowards(*start);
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
    const std::optional<Search> end = scene().until ? searchAt(*scene().until) : std::nullopt;
    return end && playback_.search().isBefore(*end);
}

std::optional<Search> LessonPlayer::searchAt(const Position& place) const {
    Search search = playback_.search();
    return search.jumpTo(place) ? std::optional(search) : std::nullopt;
}

bool LessonPlayer::askQuestion() {
    if (questionDone_ || !scene().question) return false;
    const std::optional<Search> from = searchAt(scene().until.value_or(scene().place));
    std::optional<Question> question;
    if (scene().question == Asked::Result) {
        question = questionOn(scene().sandbox);
    } else if (from) {
        question = nextQuestion(*from, *scene().question);
    }
    if (question) quiz_.ask(*question);
    return question.has_value();
}

}  // namespace bitqueens
