#include "board_table.h"

#include <QAbstractTableModel>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QTableView>

#include "common/controls.h"
#include "common/follow.h"
#include "export_dialog.h"
#include "numbers.h"
#include "reading_offer.h"
#include "tr.h"

namespace bitqueens {
namespace {

class Rows : public QAbstractTableModel {
public:
    enum Column { Name, Size, Solutions, Columns };
    static constexpr int kSortRole = Qt::UserRole;

    Rows(const BoardList& list, QObject* parent) : QAbstractTableModel(parent), list_(list) {
        connect(&list, &BoardList::counted, this,
                [this] { emit dataChanged(index(0, Name), index(rowCount({}) - 1, Solutions)); });
        connect(&list, &BoardList::replaced, this, [this] {
            beginResetModel();
            endResetModel();
        });
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(list_.boards().size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return Columns; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal) return {};
        return QStringList{Tr::tr("Board"), Tr::tr("Size"), Tr::tr("Solutions", "how many")}.at(
            section);
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        if (role == Qt::TextAlignmentRole && cell.column() != Name)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (role == kSortRole) return sortKey(cell);
        if (role != Qt::DisplayRole) return {};
        const SourceBoard& entry = list_.boards().at(cell.row());
        if (cell.column() == Name) return entry.name;
        if (cell.column() == Size) return entry.board.size();
        if (const std::optional<Count> count = list_.counts().at(cell.row()))
            return countText(*count);
        return list_.counting() ? QString("…") : Tr::tr("not counted");
    }

private:
    /// Names keep the order in which they were opened, and a board with no count yet is largest.
    qulonglong sortKey(const QModelIndex& cell) const {
        if (cell.column() == Name) return cell.row();
        if (cell.column() == Size) return list_.boards().at(cell.row()).board.size();
        return list_.counts().at(cell.row()).value_or(~Count{0});
    }

    const BoardList& list_;
};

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

BoardTable::BoardTable(Session& session, BoardFiles& files, QWidget* parent) : QDialog(parent) {
    BoardList& list = session.opened;
    setObjectName(kName);
    setWindowTitle(Tr::tr("Opened Boards"));
    setAttribute(Qt::WA_DeleteOnClose);

    auto* table = new QTableView;
    table->setAccessibleName(windowTitle());
    auto* sorted = new QSortFilterProxyModel(table);
    sorted->setSourceModel(new Rows(list, table));
    sorted->setSortRole(Rows::kSortRole);
    // Rows would otherwise jump about while the counts come in.
    sorted->setDynamicSortFilter(false);
    table->setModel(sorted);
    table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table->setSortingEnabled(true);
    table->verticalHeader()->setDefaultSectionSize(parent->height() / 32);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(Rows::Name, QHeaderView::Stretch);
    table->setColumnWidth(Rows::Size, parent->width() / 18);
    table->setColumnWidth(Rows::Solutions, parent->width() / 8);
    table->selectRow(0);
    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [&files, sorted](const QModelIndex& row) {
                // Later, since it may ask a question.
                QTimer::singleShot(0, &files, [&files, board = sorted->mapToSource(row).row()] {
                    files.show(board);
                });
            });

    QLabel* summary = plainLabel({}, "muted");
    summary->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* stop = buttons->addButton(Tr::tr("&Stop"), QDialogButtonBox::ActionRole);
    QPushButton* exportButton =
        buttons->addButton(Tr::tr("&Export…"), QDialogButtonBox::ActionRole);
    exportButton->setObjectName("exportTable");
    connect(stop, &QPushButton::clicked, &list, &BoardList::stopCounting);
    connect(exportButton, &QPushButton::clicked, this,
            [&session, parent] { (new ExportDialog(session, parent, true))->open(); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, &list, &BoardList::stopCounting);

    auto* offer = new ReadingOffer(files, [&list] { return list.suggestedReadings(); });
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
