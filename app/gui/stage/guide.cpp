#include "guide.h"

#include "teaching_sentences.h"
#include "tr.h"

namespace bitqueens {

Prose questionProse(const Stage& stage, const Theme& theme) {
    const Quiz& quiz = stage.quiz;
    if (!quiz.question()) return {};
    const Asked asked = quiz.question()->asked;
    const bool spaced = stage.view.manner().scripted;
    if (quiz.awaitsAnswer()) {
        return {{promptFor(asked), true, theme.solution, spaced},
                {Tr::tr("Click the purple row, or type 0s and 1s."), false, theme.muted}};
    }
    const QString rule = asked == Asked::Result ? explain(stage.view.sandbox()).detail
                                                : ruleFor(asked, stage.onShow->rules.bit0);
    if (!quiz.verdict())
        return {{Tr::tr("There is the answer."), true, theme.solution, spaced}, {rule}};
    const bool right = quiz.verdict() == Mistake::None;
    return {{(right ? "✓ " : "✕ ") + verdictOn(*quiz.verdict()), true,
             right ? theme.rd : theme.deadEnd, spaced},
            {right ? QString() : rule}};
}

Paragraph scoreLine(Quiz::Score score, const Theme& theme) {
    return {Tr::tr("Your score: %1 of %2 answers right.").arg(score.right).arg(score.answered),
            true, theme.solution};
}

Offer checkOr(Quiz& quiz, Offer next) {
    return quiz.awaitsAnswer() ? Offer{Tr::tr("Check"), [&quiz] { quiz.check(); }}
                               : std::move(next);
}

}  // namespace bitqueens
