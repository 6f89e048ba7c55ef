#include "guide_card.h"

#include <QShortcut>
#include <cmath>

#include "common/controls.h"
#include "lesson_words.h"
#include "shapes.h"
#include "teaching_sentences.h"
#include "tr.h"

namespace bitqueens {
namespace {

constexpr double kPadding = 14;

}  // namespace

GuideCard::GuideCard(Session& session, Appearance& appearance)
    : Canvas(appearance, Tr::tr("Guide"), [this](QPainter& painter, auto&&...) { paint(painter); }),
      session_(session),
      appearance_(appearance),
      secondary_(new QPushButton(this)),
      primary_(new QPushButton(this)) {
    setObjectName("guide");
    primary_->setObjectName("proceed");
    primary_->setProperty("role", "primary");
    secondary_->setObjectName("retreat");
    for (QPushButton* button : {secondary_, primary_}) button->setFocusPolicy(Qt::TabFocus);
    connect(primary_, &QPushButton::clicked, this, &GuideCard::proceed);
    auto* enter = new QShortcut(this);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    connect(enter, &QShortcut::activated, this, &GuideCard::proceed);
    connect(secondary_, &QPushButton::clicked, this, [this] {
        session_.lesson.active() ? session_.lesson.previous() : session_.quiz.cutRoundShort();
    });

    connect(&session, &Session::viewChanged, this, &GuideCard::refresh);
    connect(&session.lesson, &LessonPlayer::changed, this, &GuideCard::refresh);
    connect(&session.playback, &Playback::moved, this, [this] {
        if (session_.lesson.active()) refresh();
    });
    appearance.bind(this, [this] { refresh(); });
}

void GuideCard::proceed() {
    if (session_.quiz.awaitsAnswer()) {
        session_.quiz.check();
    } else if (session_.lesson.active() || session_.quiz.inRound()) {
        session_.next();
    } else {
        session_.setRules({.bit0 = session_.rules().bit0});
    }
}

QString GuideCard::heading() const {
    const LessonPlayer& player = session_.lesson;
    if (player.active()) {
        return Tr::tr("Scene %1 of %2")
            .arg(player.sceneIndex() + 1)
            .arg(player.lesson().scenes.size());
    }
    if (session_.quiz.showsScore()) return Tr::tr("The quiz is over");
    if (session_.quiz.inRound())
        return Tr::tr("Question %1 of %2")
            .arg(session_.quiz.askedInRound())
            .arg(Quiz::kRoundLength);
    return Tr::tr("Broken on purpose");
}

Prose GuideCard::prose() const {
    if (session_.lesson.active()) return lessonProse();
    if (session_.quiz.showsScore()) return {scoreLine()};
    if (session_.quiz.question()) return questionProse();
    if (session_.quiz.inRound()) return {{Tr::tr("Press Next for a question from here.")}};
    if (session_.rules().fault == Fault::None || session_.panels().contains(Panel::Sandbox))
        return {};
    const Sentence why = explain(session_.rules().fault);
    return {{why.headline, true, theme().deadEnd}, {why.detail}};
}

Prose GuideCard::lessonProse() const {
    const LessonPlayer& player = session_.lesson;
    if (!player.showsScore()) {
        Prose prose = {{shownWords(player.scene().title), true},
                       {.text = shownWords(player.scene().text), .marksCode = true}};
        std::ranges::copy(questionProse(), std::back_inserter(prose));
        return prose;
    }
    Prose prose = {
        {Tr::tr("That is the end of “%1”.").arg(shownWords(player.lesson().title)), true}};
    if (session_.quiz.score().answered > 0) prose.push_back(scoreLine());
    if (player.lessonIndex() + 1 < std::ssize(player.course())) {
        const QString title = shownWords(player.course()[player.lessonIndex() + 1].title);
        prose.push_back({.text = Tr::tr("Next: %1").arg(title), .spaced = true});
    } else {
        prose.push_back({.text = Tr::tr("Next goes back to your own board."), .spaced = true});
    }
    return prose;
}

Prose GuideCard::questionProse() const {
    const Quiz& quiz = session_.quiz;
    if (!quiz.question()) return {};
    const Asked asked = quiz.question()->asked;
    const bool spaced = session_.lesson.active();
    if (quiz.awaitsAnswer()) {
        return {{promptFor(asked), true, theme().solution, spaced},
                {Tr::tr("Click the purple row, or type 0s and 1s."), false, theme().muted}};
    }
    const QString rule = asked == Asked::Result ? explain(session_.sandbox()).detail
                                                : ruleFor(asked, session_.rules().bit0);
    if (!quiz.verdict())
        return {{Tr::tr("There is the answer."), true, theme().solution, spaced}, {rule}};
    const bool right = quiz.verdict() == Mistake::None;
    return {{(right ? "✓ " : "✕ ") + verdictOn(*quiz.verdict()), true,
             right ? theme().rd : theme().deadEnd, spaced},
            {right ? QString() : rule}};
}

Paragraph GuideCard::scoreLine() const {
    const auto [right, answered] = session_.quiz.score();
    return {Tr::tr("Your score: %1 of %2 answers right.").arg(right).arg(answered), true,
            theme().solution};
}

Theme GuideCard::proseTheme() const {
    Theme look = theme();
    if (!session_.panels().contains(Panel::Code)) look.unit *= 1.3;
    return look;
}

int GuideCard::headerHeight() const {
    return appearance_.scaled(44);
}

int GuideCard::heightWanted(int width) const {
    const Prose words = prose();
    if (words.empty()) return 0;
    const double padding = kPadding * theme().unit;
    return headerHeight() + static_cast<int>(std::ceil(
                                proseHeight(words, width - 2 * padding, proseTheme()) + padding));
}

void GuideCard::paint(QPainter& painter) {
    const Theme look = theme();
    const double padding = kPadding * look.unit;
    drawBox(painter, shrunk(rect(), 1), 8 * look.unit, look.panel, QPen(look.solution, 1.5));
    drawText(painter, {padding, 0, 0, 1.0 * headerHeight()}, heading(),
             Theme::sans(appearance_.scaled(14)), look.muted, Qt::AlignLeft);
    paintProse(painter, QRectF(rect()).adjusted(padding, headerHeight(), -padding, -padding),
               prose(), proseTheme());
}

void GuideCard::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void GuideCard::refresh() {
    const bool inLesson = session_.lesson.active();
    const bool guided = inLesson || session_.quiz.inRound();
    QString verb = guided ? Tr::tr("Next") : Tr::tr("Repair");
    if (inLesson && !session_.lesson.showsScore() && session_.lesson.hasStepsLeft())
        verb = Tr::tr("Step");
    if (session_.quiz.awaitsAnswer()) verb = Tr::tr("Check");
    if (session_.quiz.showsScore()) verb = Tr::tr("Done");
    primary_->setText(verb);
    secondary_->setText(inLesson ? Tr::tr("Back") : Tr::tr("End quiz"));
    secondary_->setVisible(guided && !session_.quiz.showsScore());

    const int gap = appearance_.scaled(7);
    QRect place(0, gap, appearance_.scaled(92), headerHeight() - gap * 3 / 2);
    place.moveRight(width() - gap - 2);
    primary_->setGeometry(place);
    secondary_->setGeometry(place.translated(-place.width() - gap / 2, 0));

    setAccessibleDescription(spokenText(prose()));
    update();
}

}  // namespace bitqueens
