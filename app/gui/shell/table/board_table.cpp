#include "board_table.h"

#include <QDialogButtonBox>
#include <QShortcut>

#include "board_rows.h"
#include "controls.h"
#include "follow.h"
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

BoardTable::BoardTable(Documents& documents, Opener& opener, QWidget* parent) : QDialog(parent) {
    BoardList& list = documents.list;
    setObjectName(kName);
    setWindowTitle(Tr::tr("Opened Boards"));
    setAttribute(Qt::WA_DeleteOnClose);

    auto* table = new BoardRows(documents, opener, parent->size());
    table->setAccessibleName(windowTitle());

    QLabel* summary = plainLabel({}, "muted");
    summary->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* stop = buttons->addButton(Tr::tr("&Stop"), QDialogButtonBox::ActionRole);
    QPushButton* exportButton =
        buttons->addButton(Tr::tr("&Export…"), QDialogButtonBox::ActionRole);
    exportButton->setObjectName("exportTable");
    connect(stop, &QPushButton::clicked, &list, &BoardList::stopCounting);
    connect(exportButton, &QPushButton::clicked, parent->findChild<QAction*>("exportListed"),
            &QAction::trigger);
    // The window's own keys do not reach here.
    new QShortcut(QKeySequence("Ctrl+E"), this, exportButton, &QPushButton::click);
    for (const char* name : {"save", "keys"}) addAction(parent->findChild<QAction*>(name));
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, &list, [this, &list] {
        // It is on its way out, and must not be found and shown again.
        setObjectName({});
        list.stopCounting();
    });

    auto* offer = new ReadingOffer(opener, [&list] { return list.suggestedReadings(); });
    follow(list, &BoardList::counted, this, [=, &list] {
        summary->setText(summaryOf(list));
        stop->setVisible(list.counting());
        offer->refresh();
    });

    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{offer, table, summary, buttons})
        column->addWidget(part);
    exportButton->setDefault(true);
    table->setFocus();
    // Over the panels on the right, so that the board stays in view.
    resize(parent->width() * 44 / 100, parent->height() * 70 / 100);
    move(parent->mapToGlobal(QPoint(parent->width() * 55 / 100, parent->height() / 8)));
}

}  // namespace bitqueens
