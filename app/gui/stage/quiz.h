#pragma once

#include "playback.h"
#include "question.h"

namespace bitqueens {

/// Predict, then reveal: one question at a time, and the score.
class Quiz : public QObject {
    Q_OBJECT

public:
    struct Score {
        int right = 0;
        int answered = 0;
    };

    explicit Quiz(Playback& playback);

    /// Stops the search where the question is asked. Moving it elsewhere withdraws the question.
    void ask(const Question& question);
    void withdraw();
    const std::optional<Question>& question() const { return question_; }
    bool awaitsAnswer() const { return question_ && !revealed_; }
    Mask given() const { return given_.value_or(0); }
    void setGiven(Mask given);

    /// Marks the answer as it stands, and shows the right one.
    void check();
    /// The same, except that a question nobody has touched is not marked.
    void reveal();
    /// Nothing until revealed, or if there was no answer.
    std::optional<Mistake> verdict() const;
    Score score() const { return score_; }
    void resetScore() { score_ = {}; }

signals:
    void changed();

private:
    void moveSearchTo(const Position& place);

    Playback& playback_;
    std::optional<Question> question_;
    std::optional<Mask> given_;
    bool revealed_ = false;
    Score score_;
};

}  // namespace bitqueens
