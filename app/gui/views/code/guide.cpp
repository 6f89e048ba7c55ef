#include "gui/views/code/guide.h"

#include <QShortcut>

#include "gui/common/shapes.h"
#include "gui/common/teaching_sentences.h"
#include "gui/common/text.h"

namespace bitqueens {
namespace {

constexpr double kGuidePadding = 14;

}  // namespace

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
    : Canvas(appearance, Tr::tr("Guide")), view_(view) {
    setObjectName("guide");
    primary_->setProperty("role", "primary");
    auto* enter = new QShortcut(this);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    connect(enter, &QShortcut::activated, primary_, &QPushButton::click);
}

void GuideCard::setGuide(Guide guide) {
    guide_ = std::move(guide);
    primary_->setAction(guide_.primary);
    secondary_->setAction(guide_.secondary);
    extra_->setAction(guide_.extra);
    placeButtons();
    setAccessibleDescription(spokenText(guide_.prose));
    update();
}

Theme GuideCard::proseTheme() const {
    Theme look = theme();
    // On a small screen, or on a projector, they are as large as they can be already.
    const bool hasCode = view_.showsBoard() ? view_.shows(Panel::Code) || view_.flags().writes
                                            : !view_.flags().scripted;
    if (!hasCode && !look.presenting && look.unit > 0.85) look.unit *= 1.3;
    return look;
}

int GuideCard::heightWanted(int width) const {
    if (guide_.prose.empty()) return 0;
    const double padding = kGuidePadding * theme().unit;
    return headerHeight() + footerHeight() +
           qCeil(proseHeight(guide_.prose, width - 2 * padding, proseTheme()) + padding);
}

void GuideCard::paint(QPainter& painter) {
    const Theme look = theme();
    const double padding = kGuidePadding * look.unit;
    if (!look.presenting)
        drawBox(painter, shrunk(rect(), 1), 8 * look.unit, look.panel, QPen(look.solution, 1.5));
    drawText(painter, {padding, 0, 0, 1.0 * headerHeight()}, guide_.heading,
             Theme::sans(scaled(look.presenting ? 19 : 14)), look.muted, Qt::AlignLeft);
    paintProse(
        painter,
        QRectF(rect()).adjusted(padding, headerHeight(), -padding, -padding - footerHeight()),
        guide_.prose, proseTheme());
}

void GuideCard::resizeEvent(QResizeEvent* /*event*/) {
    placeButtons();
}

void GuideCard::placeButtons() {
    const int gap = scaled(7);
    QRect place(0, gap, scaled(92), headerHeight() - gap * 3 / 2);
    place.moveRight(width() - gap - 2);
    primary_->setGeometry(place);
    secondary_->setGeometry(place.translated(guide_.primary.run ? -place.width() - gap / 2 : 0, 0));
    extra_->setGeometry(qRound(kGuidePadding * theme().unit), height() - place.height() - gap - 2,
                        extra_->sizeHint().width(), place.height());
}

}  // namespace bitqueens
