#include "gui/views/code/guide.h"

#include <QShortcut>

#include "gui/common/shapes.h"
#include "gui/common/teaching_sentences.h"
#include "gui/common/text.h"

namespace bitqueens {

Prose questionProse(const Workspace& workspace, const Theme& theme) {
    const Quiz& quiz = workspace.quiz;
    if (!quiz.question()) return {};
    const Asked asked = quiz.question()->asked;
    const bool spaced = workspace.view.flags().scripted;
    QString rule = asked == Asked::Result
                       ? toQString(workspace.playback.execution().snapshot({}).sentence.headline)
                       : ruleFor(asked, workspace.viewState->rules.bit0);
    if (asked == Asked::Pos && !workspace.view.shows(Panel::Bits))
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

GuideCard::GuideCard(const ViewOptions& view, Appearance& appearance)
    : Card(appearance, "guide", Tr::tr("Guide"), {"extra"}), view_(view) {
    primary_->setProperty("role", "primary");
    auto* enter = new QShortcut(this);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    connect(enter, &QShortcut::activated, primary_, &QPushButton::click);
}

void GuideCard::setGuide(const Guide& guide) {
    const Theme look = theme();
    heading_ = guide.heading;
    primary_->setAction(guide.primary);
    secondary_->setAction(guide.secondary);
    present({guide.prose,
             {guide.extra},
             look.presenting ? look.window : look.panel,
             look.presenting ? QPen(Qt::NoPen) : QPen(look.solution, 1.5)});
}

Theme GuideCard::proseTheme() const {
    Theme look = theme();
    // On a small screen, or on a projector, they are as large as they can be already.
    const bool hasCode = view_.showsBoard() ? view_.shows(Panel::Code) || view_.flags().writes
                                            : !view_.flags().scripted;
    if (!hasCode && !look.presenting && look.unit > 0.85) look.unit *= 1.3;
    return look;
}

void GuideCard::paint(QPainter& painter) {
    Card::paint(painter);
    drawText(painter, {padding(), 0, 0, 1.0 * headerHeight()}, heading_,
             Theme::sans(scaled(theme().presenting ? 19 : 14)), theme().muted, Qt::AlignLeft);
}

void GuideCard::placeButtons() {
    Card::placeButtons();
    const int gap = scaled(7);
    QRect place(0, gap, scaled(92), headerHeight() - gap * 3 / 2);
    place.moveRight(width() - gap - 2);
    primary_->setGeometry(place);
    secondary_->setGeometry(
        place.translated(primary_->isHidden() ? 0 : -place.width() - gap / 2, 0));
}

}  // namespace bitqueens
