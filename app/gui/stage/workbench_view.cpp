#include "workbench_view.h"

#include "teaching_sentences.h"
#include "tr.h"

namespace bitqueens {
WorkbenchView::WorkbenchView(Stage& stage, Appearance& appearance)
    : SumView(appearance, Tr::tr("Workbench")), stage_(stage) {
    setObjectName("workbench");
    connect(&stage.playback, &Playback::moved, this, [this] { update(); });
    connect(&stage.playback, &Playback::animated, this, [this] { update(); });
    connect(&stage.quiz, &Quiz::tried, this, [this] { rewind(); });
    connect(&stage.quiz, &Quiz::changed, this, [this] { refresh(!switchLines().empty()); });
}

int WorkbenchView::linesWanted(const Stage& stage) {
    // The last line is for the values in decimal and hex, which lessons leave out.
    const Manner& manner = stage.view.manner();
    if (stage.view.shows(Panel::Workbench) && stage.playback.stepSize() == StepSize::Operator) {
        const Operators operators = stage.snapshot()->operators;
        return operators.mostLines +
               (operators.single && !manner.scripted && !stage.view.presenting() ? 1 : 0);
    }
    return manner.asks ? 2 : 0;
}

void WorkbenchView::placeUnder(const StageLayout& above, const Theme& stageTheme) {
    constexpr int kMargin = 3;
    const QRectF area = above.workbench();

    unit_ = stageTheme.unit;
    setGeometry(0, qRound(area.top()) - kMargin, parentWidget()->width(),
                qRound(area.height()) + kMargin);
    layout_ = {.strip = {area.left(), kMargin, area.width(), above.strip(BitRow::Row).height()},
               .origin = above.square(0, 0).left(),
               .cell = above.cell(),
               .width = stage_.onShow->board.size(),
               .bit0 = stage_.onShow->rules.bit0,
               .labelLeft = above.label(BitRow::Row).left(),
               .forBeginners = stage_.view.manner().isGuided() || stageTheme.fromAfar ||
                               !stage_.snapshot()->operators.single};
    setVisible(area.height() > 0);
    refresh(!switchLines().empty());
}

WrittenSum WorkbenchView::sum() const {
    const Quiz& quiz = stage_.quiz;
    if (!quiz.question()) {
        const int lines = linesWanted(stage_);
        if (lines <= 3) return {};
        WrittenSum step = stage_.snapshot()->operators.lines;
        // Of a very long expression, the last operators are shown.
        if (std::ssize(step) > lines) step.erase(step.begin(), step.end() - lines);
        return step;
    }
    const QString name = nameOf(quiz.question()->asked);
    const SumLine given{Tr::tr("your %1").arg(name).toStdString(), quiz.given(),
                        SumLine::Kind::Answer};
    if (quiz.awaitsAnswer()) return {given};
    const SumLine right{name.toStdString(), quiz.question()->answer, SumLine::Kind::Result};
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
