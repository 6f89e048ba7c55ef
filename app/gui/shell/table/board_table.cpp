#include "board_table.h"

#include "board_rows.h"
#include "controls.h"
#include "follow.h"
#include "forms.h"
#include "numbers.h"
#include "reading_offer.h"
#include "tr.h"

namespace bitqueens {
namespace {

QString summaryOf(const BoardList& list) {
    const auto missing = std::ranges::count(list.counts(), std::optional<Count>());
    if (list.counting()) return Tr::tr("counting…");
    if (missing > 0)
        return Tr::tr("Not counted, since that takes long: %1.").arg(countText(missing));
    return Tr::tr("%1 boards, %2 with no solution. Click one to see it.")
        .arg(countText(list.boards().size()),
             countText(std::ranges::count(list.counts(), std::optional<Count>(0))));
}

}  // namespace

BoardTable::BoardTable(Documents& documents, Opener& opener, QAction* exportAll)
    : list_(documents.list) {
    BoardList& list = documents.list;
    setWindowTitle(Tr::tr("Opened Boards"));
    auto* table = new BoardRows(documents, opener);
    table->setAccessibleName(windowTitle());

    QLabel* summary = plainLabel({}, "muted");
    summary->setWordWrap(true);
    QPushButton* stop = namedButton("stopTable", Tr::tr("Stop"));
    QPushButton* exportButton = namedButton("exportTable", Tr::tr("Export all…"));
    connect(stop, &QPushButton::clicked, &list, &BoardList::stopCounting);
    connect(exportButton, &QPushButton::clicked, exportAll, &QAction::trigger);

    auto* offer = new ReadingOffer(opener, [&list] { return list.suggestedReadings(); });
    follow(list, &BoardList::counted, this, [=, &list] {
        summary->setText(summaryOf(list));
        stop->setVisible(list.counting());
        offer->refresh();
    });

    auto* foot = new QHBoxLayout;
    foot->addWidget(summary, 1);
    for (QWidget* button : {stop, exportButton}) foot->addWidget(button);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(offer);
    column->addWidget(table, 1);
    column->addLayout(foot);
}

void BoardTable::showEvent(QShowEvent* /*event*/) {
    if (!list_.counting()) list_.startCounting();
}

void BoardTable::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) list_.stopCounting();
}

}  // namespace bitqueens
