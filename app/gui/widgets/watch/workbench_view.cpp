#include "workbench_view.h"

#include "teaching_sentences.h"
#include "tr.h"

namespace bitqueens {

WorkbenchView::WorkbenchView(Session& session, Appearance& appearance)
    : SumView(appearance, Tr::tr("Workbench")), session_(session) {
    setObjectName("workbench");
    connect(&session.playback, &Playback::moved, this, [this] { update(); });
    connect(&session.playback, &Playback::animated, this, [this] { update(); });
    connect(&session.quiz, &Quiz::changed, this, [this] { refresh(!switchLines().empty()); });
}

int WorkbenchView::linesWanted(const Session& session) {
    // The last line is for the values in decimal and hex, which lessons leave out.
    if (session.panels().contains(Panel::Workbench) &&
        session.playback.stepSize() == StepSize::Operator)
        return session.lesson.active() ? 4 : 5;
    const bool asks = session.lesson.active() && session.lesson.scene().question;
    return asks || session.quiz.inRound() ? 3 : 0;
}

void WorkbenchView::placeUnder(const StageLayout& stage, const Theme& stageTheme) {
    constexpr int kMargin = 3;
    const QRectF area = stage.workbench();
    const Search& search = session_.playback.search();
    unit_ = stageTheme.unit;
    setGeometry(0, qRound(area.top()) - kMargin, parentWidget()->width(),
                qRound(area.height()) + kMargin);
    layout_ = {.strip = {area.left(), kMargin, area.width(), stage.strip(BitRow::Row).height()},
               .origin = stage.square(0, 0).left(),
               .cell = stage.cell(),
               .width = search.size(),
               .bit0 = search.rules().bit0,
               .labelLeft = stage.label(BitRow::Row).left(),
               .forBeginners = session_.lesson.active()};
    setVisible(area.height() > 0);
    refresh(!switchLines().empty());
}

WrittenSum WorkbenchView::sum() const {
    const Quiz& quiz = session_.quiz;
    if (!quiz.question()) {
        const WrittenSum step = writtenSum(session_.playback.search(), session_.listing());
        return linesWanted(session_) > 3 ? step : WrittenSum{};
    }
    const QString name = nameOf(quiz.question()->asked);
    const SumLine given{Tr::tr("your %1").arg(name).toStdString(), quiz.given(),
                        SumLine::Role::Answer};
    if (quiz.awaitsAnswer()) return {given};
    const SumLine right{name.toStdString(), quiz.question()->answer, SumLine::Role::Result};
    return quiz.verdict() ? WrittenSum{right, given} : WrittenSum{right};
}

std::vector<int> WorkbenchView::switchLines() const {
    const Quiz& quiz = session_.quiz;
    return quiz.awaitsAnswer() && quiz.question()->asked != Asked::Result ? std::vector{0}
                                                                          : std::vector<int>{};
}

void WorkbenchView::setBit(int /*line*/, int bit, bool on) {
    session_.quiz.setGiven(withBit(session_.quiz.given(), bit, on));
}

}  // namespace bitqueens
