#include "verdict_list.h"

#include <QHeaderView>

#include "follow.h"
#include "tr.h"
#include "verdict_sentences.h"

namespace bitqueens {
namespace {

enum VerdictListColumn { ProgramColumn, VerdictColumn, PassedColumn };

}  // namespace

VerdictList::VerdictList(const CheckRun& run, Appearance& appearance) : run_(run) {
    setObjectName("checkList");
    setAccessibleName(Tr::tr("Programs and their verdicts"));
    setHeaderLabels({Tr::tr("Program"), Tr::tr("Verdict"), Tr::tr("Passed")});
    setStyleSheet("QTreeView::item { padding: 0.15em 0.3em; }");
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(ProgramColumn, QHeaderView::Stretch);
    followAll(
        this, [this, &appearance] { refresh(appearance.theme()); }, run, appearance);
}

const check::Report* VerdictList::currentReport() const {
    const int row = currentIndex().row();
    return row >= 0 && row < std::ssize(run_.reports()) ? &run_.reports()[row] : nullptr;
}

void VerdictList::refresh(const Theme& theme) {
    const int rows = static_cast<int>(run_.programs().size());
    const int done = static_cast<int>(run_.reports().size());
    if (topLevelItemCount() > rows) clear();
    while (topLevelItemCount() < rows) addTopLevelItem(new QTreeWidgetItem);
    setColumnHidden(PassedColumn, run_.options().testsFolder.empty());

    for (int row = 0; row < rows; ++row) {
        QString verdict = row == done && run_.running() ? Tr::tr("Checking…") : "";
        QString passed;
        QColor color = theme.muted;
        if (row < done) {
            const check::Report& report = run_.reports()[row];
            verdict = verdictText(report.verdict());
            passed = QString("%1/%2").arg(report.passed).arg(run_.settings().tests.size());
            color = report.verdict() == check::Verdict::Right ? theme.rd : theme.deadEnd;
        }
        QTreeWidgetItem& item = *topLevelItem(row);
        item.setText(ProgramColumn, nameOf(run_.programs()[row].file));
        item.setText(VerdictColumn, verdict);
        item.setText(PassedColumn, passed);
        item.setForeground(VerdictColumn, color);
    }
    if (currentItem() == nullptr) setCurrentItem(topLevelItem(0));
}

}  // namespace bitqueens
