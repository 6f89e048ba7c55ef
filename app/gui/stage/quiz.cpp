#include "quiz.h"

#include <array>

namespace bitqueens {

Quiz::Quiz(Playback& playback) : playback_(playback) {
    connect(&playback, &Playback::moved, this, [this] {
        if (!question_ || question_->asked == Asked::Result) return;
        const Position& expected = revealed_ ? question_->revealedAt : question_->askedAt;
        if (playback_.search().position() != expected) withdraw();
    });
}

void Quiz::ask(const Question& question) {
    question_ = question;
    given_.reset();
    revealed_ = false;
    moveSearchTo(question.askedAt);
}

void Quiz::withdraw() {
    question_.reset();
    emit changed();
}

void Quiz::setGiven(Mask given) {
    if (!awaitsAnswer()) return;
    given_ = given;
    emit changed();
}

void Quiz::check() {
    setGiven(given());
    reveal();
}

void Quiz::reveal() {
    if (!awaitsAnswer()) return;
    revealed_ = true;
    score_.answered += given_ ? 1 : 0;
    score_.right += verdict() == Mistake::None ? 1 : 0;
    moveSearchTo(question_->revealedAt);
}

std::optional<Mistake> Quiz::verdict() const {
    if (!question_ || !revealed_ || !given_) return std::nullopt;
    return question_->judge(*given_);
}

void Quiz::moveSearchTo(const Position& place) {
    // Only the answer is animated: a question must not show over the step before it.
    if (question_->asked != Asked::Result) {
        revealed_ ? playback_.animateTo(place) : playback_.jumpTo(place);
    }
    emit changed();
}

}  // namespace bitqueens
