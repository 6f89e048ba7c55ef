#include "guide.h"

#include "teaching_sentences.h"
#include "tr.h"

namespace bitqueens {

Prose questionProse(const Stage& stage, const Theme& theme) {
    const Quiz& quiz = stage.quiz;
    if (!quiz.question()) return {};
    const Asked asked = quiz.question()->asked;
    const bool spaced = stage.view.manner().scripted;
    QString rule = asked == Asked::Result ? toQString(explain(stage.view.sandbox()).detail)
                                          : ruleFor(asked, stage.onShow->rules.bit0);
    if (asked == Asked::Pos && !stage.view.shows(Panel::Bits))
        rule = Tr::tr("A square is free if no queen’s line runs into it.");
    if (quiz.awaitsAnswer() && quiz.verdict()) {
        return {{"✕ " + verdictOn(*quiz.verdict()), true, theme.deadEnd, spaced},
                {quiz.tries() > 1 ? rule : Tr::tr("Try again.")}};
    }
    if (quiz.awaitsAnswer()) {
        const bool missed = quiz.wasCheckedBlank();
        return {{promptFor(asked), true, theme.solution, spaced},
                {Tr::tr("Click the purple row, or type 0s and 1s."), missed,
                 missed ? theme.deadEnd : theme.muted}};
    }
    if (quiz.verdict() != Mistake::None)
        return {{Tr::tr("There is the answer."), true, theme.solution, spaced}, {rule}};
    return {{"✓ " + verdictOn(Mistake::None), true, theme.rd, spaced}};
}

Paragraph scoreLine(Quiz::Score score, const Theme& theme) {
    return {Tr::tr("Right at the first try: %1 of %2.").arg(score.right).arg(score.answered), true,
            theme.solution};
}

void offerChallenge(Guide& guide, Challenge& challenge) {
    if (!challenge.awaitsAnswer()) return;
    guide.primary = {Tr::tr("Check"), [&challenge] { challenge.check(); }};
    guide.extra = {Tr::tr("Show the answer"), [&challenge] { challenge.reveal(); }};
}

}  // namespace bitqueens
