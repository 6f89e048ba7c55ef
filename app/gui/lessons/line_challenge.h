#pragma once

#include "prose_painter.h"
#include "stage.h"

namespace bitqueens {

/// A scene's lines to write. Unlike Write, it keeps its verdict until it is asked to check.
class LineChallenge : public Challenge {
public:
    explicit LineChallenge(Stage& stage);

    /// Puts the scene on show. `own` holds the student's lines from earlier scenes, and `typed`
    /// what they left in this one's boxes.
    void open(const LessonScene& scene, const HoleTexts& own,
              const std::map<Hole, std::string>& typed);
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

    Stage& stage_;
    std::optional<LessonScene> scene_;
    State state_ = State::Untried;
    bool checking_ = false;
    int tries_ = 0;
    /// Of the last check: typing on must not change it.
    std::optional<Draft::Judged> wrong_;
    /// What there is to say about a right answer.
    QString remark_;
};

}  // namespace bitqueens
