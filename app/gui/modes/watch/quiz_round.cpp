#include "gui/modes/watch/quiz_round.h"

#include "gui/common/text.h"

namespace bitqueens {

void QuizRound::enter() {
    workspace().view.setFlags({.asks = true});
    if (!nextQuestion(workspace().taughtSearch(), Asked::Pos)) workspace().playback.toStart();
    workspace().quiz.resetScore();
    asked_ = 0;
    over_ = false;
    next();
}

void QuizRound::next() {
    if (over_) return emit done();
    if (workspace().quiz.awaitsAnswer()) return workspace().quiz.reveal();
    constexpr std::array kTurns = {Asked::Pos, Asked::P, Asked::Ld, Asked::Rd};
    const auto question =
        nextQuestion(workspace().taughtSearch(), kTurns.at(asked_ % kTurns.size()));
    if (!question || asked_ == kLength) return showScore();
    ++asked_;
    workspace().quiz.ask(*question);
}

void QuizRound::showScore() {
    over_ = true;
    workspace().quiz.withdraw();
}

Guide QuizRound::guide(const Theme& theme) {
    Quiz& quiz = workspace().quiz;
    const auto goOn = [this] { next(); };
    if (over_)
        return {
            Tr::tr("The quiz is over"), {scoreLine(quiz.score(), theme)}, {Tr::tr("Done"), goOn}};
    Guide guide{Tr::tr("Question %1 of %2").arg(asked_).arg(kLength),
                quiz.question() ? questionProse(workspace(), theme)
                                : Prose{{Tr::tr("Press Next for a question from here.")}},
                {Tr::tr("Next"), goOn},
                {Tr::tr("End quiz"),
                 [this, &quiz] { quiz.score().answered > 0 ? showScore() : emit done(); }}};
    offerChallenge(guide, quiz);
    return guide;
}

void QuizRound::addCommands(const WindowParts& parts) {
    parts.commands.add(parts.commands.menu("teachMenu"),
                       {"quiz", Tr::tr("&Quiz: Predict, Then Reveal"), {{"Ctrl+G"}}}, [this] {
                           // A round that is on starts again.
                           emit done();
                           emit wanted();
                       });
}

}  // namespace bitqueens
