#pragma once

#include "playback.h"
#include "question.h"

namespace bitqueens {

/// Predict, then reveal: one question at a time, alone (in a lesson) or in a round.
class Quiz : public QObject {
    Q_OBJECT

public:
    static constexpr int kRoundLength = 12;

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

    void startRound();
    /// Reveals the open question, or asks the next, or shows the score, or ends the round.
    void advanceRound();
    /// Shows the score now, if anything was answered.
    void cutRoundShort();
    void endRound();
    bool inRound() const { return round_ != Round::None; }
    bool showsScore() const { return round_ == Round::Over; }
    int askedInRound() const { return asked_; }

signals:
    void changed();

private:
    enum class Round { None, Running, Over };

    void moveSearchTo(const Position& place);

    Playback& playback_;
    std::optional<Question> question_;
    std::optional<Mask> given_;
    bool revealed_ = false;
    Score score_;
    Round round_ = Round::None;
    int asked_ = 0;
};

}  // namespace bitqueens
