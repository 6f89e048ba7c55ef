#pragma once

#include <QObject>

#include "course/question.h"
#include "gui/state/playback.h"

namespace bitqueens {

/// Something that a student is asked to answer: bits to set, or lines to write. A wrong answer gets
/// another try.
class Challenge : public QObject {
    Q_OBJECT
public:
    virtual bool awaitsAnswer() const = 0;
    /// Marks the answer as it stands. An empty one is no try.
    virtual void check() = 0;
    virtual void reveal() = 0;

signals:
    void tried(bool right);
    /// By a right answer, or by showing it.
    void closed();
    void changed();
};

/// Predict, then reveal: one question at a time, and the score.
class Quiz : public Challenge {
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
    bool awaitsAnswer() const override { return question_ && !revealed_; }
    Mask given() const { return given_.value_or(0); }
    void setGiven(Mask given);

    void check() override;
    /// Check was pressed with no answer set, and there is still none.
    bool wasCheckedBlank() const { return checkedBlank_ && !given_; }
    /// An answer that has been set is marked first.
    void reveal() override;
    /// On the last try. Nothing if there has been none.
    std::optional<Mistake> verdict() const { return verdict_; }
    int tries() const { return tries_; }
    /// Of first tries.
    Score score() const { return score_; }
    void resetScore() { score_ = {}; }

private:
    void mark();
    void moveSearchTo(const Position& place);

    Playback& playback_;
    std::optional<Question> question_;
    std::optional<Mask> given_;
    std::optional<Mistake> verdict_;
    int tries_ = 0;
    bool checkedBlank_ = false;
    bool revealed_ = false;
    Score score_;
};

}  // namespace bitqueens
