#include "workbench_view.h"

#include "teaching_sentences.h"
#include "tr.h"

namespace bitqueens {

WorkbenchView::WorkbenchView(Stage& stage, Appearance& appearance)
    : SumView(appearance, Tr::tr("Workbench")), stage_(stage) {
    setObjectName("workbench");
    connect(&stage.playback, &Playback::moved, this, [this] { update(); });
    connect(&stage.playback, &Playback::animated, this, [this] { update(); });
    connect(&stage.quiz, &Quiz::changed, this, [this] { refresh(!switchLines().empty()); });
}

int WorkbenchView::linesWanted(const Stage& stage) {
    // The last line is for the values in decimal and hex, which lessons leave out.
    const Manner& manner = stage.view.manner();
    if (stage.view.shows(Panel::Workbench) && stage.playback.stepSize() == StepSize::Operator)
        return manner.scripted ? 4 : 5;
    return manner.asks ? 3 : 0;
}

void WorkbenchView::placeUnder(const StageLayout& above, const Theme& stageTheme) {
    constexpr int kMargin = 3;
    const QRectF area = above.workbench();
    const Search& search = stage_.playback.search();
    unit_ = stageTheme.unit;
    setGeometry(0, qRound(area.top()) - kMargin, parentWidget()->width(),
                qRound(area.height()) + kMargin);
    layout_ = {.strip = {area.left(), kMargin, area.width(), above.strip(BitRow::Row).height()},
               .origin = above.square(0, 0).left(),
               .cell = above.cell(),
               .width = search.size(),
               .bit0 = search.rules().bit0,
               .labelLeft = above.label(BitRow::Row).left(),
               .forBeginners = stage_.view.manner().scripted};
    setVisible(area.height() > 0);
    refresh(!switchLines().empty());
}

WrittenSum WorkbenchView::sum() const {
    const Quiz& quiz = stage_.quiz;
    if (!quiz.question()) {
        const WrittenSum step = writtenSum(stage_.playback.search(), stage_.listing());
        return linesWanted(stage_) > 3 ? step : WrittenSum{};
    }
    const QString name = nameOf(quiz.question()->asked);
    const SumLine given{Tr::tr("your %1").arg(name).toStdString(), quiz.given(),
                        SumLine::Role::Answer};
    if (quiz.awaitsAnswer()) return {given};
    const SumLine right{name.toStdString(), quiz.question()->answer, SumLine::Role::Result};
    return quiz.verdict() ? WrittenSum{right, given} : WrittenSum{right};
}

std::vector<int> WorkbenchView::switchLines() const {
    const Quiz& quiz = stage_.quiz;
    return quiz.awaitsAnswer() && quiz.question()->asked != Asked::Result ? std::vector{0}
                                                                          : std::vector<int>{};
}

void WorkbenchView::setBit(int /*line*/, int bit, bool on) {
    stage_.quiz.setGiven(withBit(stage_.quiz.given(), bit, on));
}

}  // namespace bitqueens
