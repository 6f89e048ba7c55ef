#pragma once

#include "course/lesson.h"
#include "gui/state/playback.h"
#include "gui/state/quiz.h"
#include "program/challenge.h"

namespace bitqueens {

/// The bit trick on show, as it is being typed. Each change runs it again. While the code makes no
/// sense, the last run stays on show.
class TrickEditor : public Challenge {
    Q_OBJECT
public:
    TrickEditor(ViewStateModel& viewState, Playback& playback)
        : viewState_(viewState), playback_(playback) {}

    /// The scene's words stay with its trick, for a lesson or a worksheet that is made of it.
    void open(const LessonScene& scene, const Position& place);
    /// As if it had been typed, but for `typed`.
    void replaceCode(const std::string& code);
    void typeCode(const std::string& code);
    void setInput(const std::string& name, Mask value);
    void setType(IntType type);

    const Trick& trick() const { return trick_; }
    LessonScene scene() const {
        return {.title = title_, .text = text_, .panels = {Panel::Trick}, .trick = trick_};
    }
    const std::optional<SyntaxError>& error() const { return error_; }
    /// The inputs of the run on show, with their types.
    std::vector<Declaration> inputs() const;
    /// For a challenge whose answer parses.
    const std::optional<ChallengeVerdict>& verdict() const { return verdict_; }
    bool isSolved() const { return verdict_ && verdict_->kind == ChallengeVerdict::Kind::Right; }

    bool awaitsAnswer() const override { return trick_.goal && !isSolved(); }
    void check() override;
    void reveal() override;

signals:
    /// Another trick has taken the place of the one before.
    void opened();
    void typed();
    /// An input or the type was chosen.
    void adjusted();

private:
    Position presentPlace() const;
    void read();
    void show(const Position& place);

    ViewStateModel& viewState_;
    Playback& playback_;
    LocalizedText title_;
    LocalizedText text_;
    Trick trick_;
    std::optional<SyntaxError> error_;
    std::optional<ChallengeVerdict> verdict_;
    /// The last code that parsed, and the type and inputs that it is shown with.
    std::optional<SyntaxTree> tree_;
    Trick shown_;
};

}  // namespace bitqueens
