#include "gui/state/quiz.h"

namespace bitqueens {

Quiz::Quiz(Playback& playback) : playback_(playback) {
    connect(&playback, &Playback::moved, this, [this] {
        if (!question_ || question_->asked == Asked::Result) return;
        const Position& expected = revealed_ ? question_->revealedAt : question_->askedAt;
        if (playback_.position() != expected) withdraw();
    });
}

void Quiz::ask(const Question& question) {
    question_ = question;
    given_.reset();
    verdict_.reset();
    tries_ = 0;
    checkedBlank_ = false;
    revealed_ = false;
    moveSearchTo(question.askedAt);
}

void Quiz::withdraw() {
    question_.reset();
    verdict_.reset();
    emit changed();
}

void Quiz::setGiven(Mask given) {
    if (!awaitsAnswer()) return;
    given_ = given;
    emit changed();
}

void Quiz::check() {
    if (!awaitsAnswer()) return;
    if (given_ && question_->judge(*given_) == Mistake::None) return reveal();
    if (given_) mark();
    checkedBlank_ = !given_;
    emit changed();
}

void Quiz::reveal() {
    if (!awaitsAnswer()) return;
    if (given_) mark();
    revealed_ = true;
    emit closed();
    moveSearchTo(question_->revealedAt);
}

void Quiz::mark() {
    verdict_ = question_->judge(given());
    const bool right = verdict_ == Mistake::None;
    if (tries_++ == 0) {
        ++score_.answered;
        score_.right += right ? 1 : 0;
    }
    emit tried(right);
}

void Quiz::moveSearchTo(const Position& place) {
    // Only the answer is animated: a question must not show over the step before it.
    if (question_->asked != Asked::Result) {
        revealed_ ? playback_.animateTo(place) : playback_.jumpTo(place);
    }
    emit changed();
}

}  // namespace bitqueens
