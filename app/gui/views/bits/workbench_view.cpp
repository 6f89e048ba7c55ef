#include "gui/views/bits/workbench_view.h"

#include "gui/common/teaching_sentences.h"
#include "gui/common/text.h"

namespace bitqueens {

WorkbenchView::WorkbenchView(Workspace& workspace, Appearance& appearance)
    : OperatorView(workspace, appearance, Tr::tr("Workbench")) {
    setObjectName("workbench");
    connect(&workspace.quiz, &Quiz::changed, this, [this] { refresh(!switchLines().empty()); });
}

int WorkbenchView::linesWanted(const Workspace& workspace) {
    // The last line is for the values in decimal and hex, which lessons leave out.
    const ModeFlags& flags = workspace.view.flags();
    // On a projector the operators stand beside the board, which needs the height.
    if (workspace.showsOperators() && !workspace.view.presenting()) {
        const Operators operators = workspace.snapshot()->operators;
        return operators.mostLines + (operators.single && !flags.scripted ? 1 : 0);
    }
    return flags.asks ? 2 : 0;
}

void WorkbenchView::placeUnder(const BoardLayout& above, const Theme& boardTheme) {
    constexpr int kMargin = 3;
    const QRectF area = above.workbench();

    unit_ = boardTheme.unit;
    setGeometry(0, qRound(area.top()) - kMargin, parentWidget()->width(),
                qRound(area.height()) + kMargin);
    layout_ = {.strip = {area.left(), kMargin, area.width(), above.strip(BitRow::Row).height()},
               .origin = above.square(0, 0).left(),
               .cell = above.cell(),
               .width = workspace().viewState->board.size(),
               .bit0 = workspace().viewState->rules.bit0,
               .labelLeft = above.label(BitRow::Row).left(),
               .forBeginners = workspace().view.flags().isGuided() || boardTheme.presenting ||
                               !workspace().snapshot()->operators.single};
    setVisible(area.height() > 0);
    refresh(!switchLines().empty());
}

OperatorRows WorkbenchView::shownRows() const {
    const Quiz& quiz = workspace().quiz;
    if (!quiz.question())
        return linesWanted(workspace()) > 3 ? workspace().snapshot()->operators.lines
                                            : OperatorRows();
    const QString name = nameOf(quiz.question()->asked);
    const OperatorRow given{Tr::tr("your %1").arg(name).toStdString(), quiz.given(),
                            OperatorRow::Kind::Answer};
    if (quiz.awaitsAnswer()) return {given};
    const OperatorRow right{name.toStdString(), quiz.question()->answer, OperatorRow::Kind::Result};
    return quiz.verdict() ? OperatorRows{right, given} : OperatorRows{right};
}

std::vector<int> WorkbenchView::switchLines() const {
    const Quiz& quiz = workspace().quiz;
    return quiz.awaitsAnswer() && quiz.question()->asked != Asked::Result ? std::vector{0}
                                                                          : std::vector<int>{};
}

}  // namespace bitqueens
