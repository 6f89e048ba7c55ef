#include "board_rows.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTimer>

#include "follow.h"
#include "numbers.h"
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
        return QStringList{Tr::tr("Board"), Tr::tr("Size"), Tr::tr("Solutions")}.at(section);
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        if (role == Qt::TextAlignmentRole && cell.column() != Name)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (role == kSortRole) return sortKey(cell);
        if (role != Qt::DisplayRole) return {};
        const SourceBoard& entry = list_.boards().at(cell.row());
        if (cell.column() == Name) return entry.origin.name;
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

}  // namespace

BoardRows::BoardRows(const Documents& documents, Opener& opener)
    : documents_(documents), opener_(opener), sorted_(new QSortFilterProxyModel(this)) {
    sorted_->setSourceModel(new Rows(documents.list, this));
    sorted_->setSortRole(Rows::kSortRole);
    // Rows would jump about while the counts come in, so they are sorted once those are done.
    sorted_->setDynamicSortFilter(false);
    setModel(sorted_);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    verticalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(Rows::Name, QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(Rows::Size, QHeaderView::ResizeToContents);

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &BoardRows::showPicked);
    connect(&documents.list, &BoardList::counted, this, [this] {
        if (documents_.list.counting()) return;
        sorted_->sort(sorted_->sortColumn(), sorted_->sortOrder());
        if (!selectionModel()->hasSelection()) pickShown();
    });
    connect(&documents.list, &BoardList::replaced, this, &BoardRows::pickShown);
    followAll(
        this, [this] { pickShown(); }, documents.board);
}

void BoardRows::showPicked() {
    const QModelIndexList picked = selectionModel()->selectedRows();
    if (picking_ || picked.isEmpty()) return;
    // Later, since it may ask about unsaved work, and the answer may be to stay.
    QTimer::singleShot(0, this, [this, row = sorted_->mapToSource(picked.first()).row()] {
        opener_.openListed(row);
        afterDialogs(this, [this] { pickShown(); });
    });
}

void BoardRows::pickShown() {
    const QScopedValueRollback quiet(picking_, true);
    const Origin& origin = documents_.board.origin();
    const std::vector<SourceBoard>& boards = documents_.list.boards();
    const auto shown = std::ranges::find_if(boards, [&](const SourceBoard& entry) {
        return entry.origin.name == origin.name && entry.origin.file == origin.file;
    });
    if (shown == boards.end()) return clearSelection();
    const int row = static_cast<int>(shown - boards.begin());
    selectionModel()->setCurrentIndex(
        sorted_->mapFromSource(sorted_->sourceModel()->index(row, 0)),
        QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

}  // namespace bitqueens
