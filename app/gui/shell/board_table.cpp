#include "gui/shell/board_table.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QTableView>
#include <QTimer>

#include "gui/common/controls.h"
#include "gui/common/follow.h"
#include "gui/common/text.h"
#include "gui/documents/opener.h"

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

/// A row for each opened board. Picking one shows that board, and the board on show is picked.
class BoardRows : public QTableView {
public:
    BoardRows(const Documents& documents, Opener& opener)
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

        connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &BoardRows::showPicked);
        connect(&documents.list, &BoardList::counted, this, [this] {
            if (documents_.list.counting()) return;
            sorted_->sort(sorted_->sortColumn(), sorted_->sortOrder());
            if (!selectionModel()->hasSelection()) pickShown();
        });
        observe(this, {{documents.list, &BoardList::replaced}, documents.board},
                [this] { pickShown(); });
    }

private:
    void showPicked() {
        const QModelIndexList picked = selectionModel()->selectedRows();
        if (picking_ || picked.isEmpty()) return;
        // Later, since it may ask about unsaved work, and the answer may be to stay.
        QTimer::singleShot(0, this, [this, row = sorted_->mapToSource(picked.first()).row()] {
            opener_.openListed(row);
            afterDialogs(this, [this] { pickShown(); });
        });
    }

    void pickShown() {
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

    const Documents& documents_;
    Opener& opener_;
    QSortFilterProxyModel* sorted_;
    bool picking_ = false;
};

}  // namespace

ReadingOffer::ReadingOffer(Opener& opener, Suggestion suggestion)
    : suggestion_(std::move(suggestion)), words_(plainLabel()) {
    setObjectName("readingOffer");
    words_->setWordWrap(true);
    QPushButton* button = barButton("otherReading", Tr::tr("Read dots as empty"),
                                    [this, &opener] { opener.reopenWith(suggestion_()); });
    button->setProperty("role", "primary");
    setLayout(vbox({words_, button}));
    layout()->setAlignment(button, Qt::AlignLeft);
    hide();
}

void ReadingOffer::refresh() {
    constexpr qsizetype kMostNamed = 3;
    QStringList names;
    for (const auto& [file, options] : suggestion_()) names << nameOf(file);
    setHidden(names.isEmpty());
    const QString which =
        names.mid(0, kMostNamed).join(", ") + (names.size() > kMostNamed ? ", …" : "");
    const QString why = Tr::tr(
        "The dots were read as blocked squares, and that leaves no solution. Some judges write "
        "empty squares as dots.");
    words_->setText(which.isEmpty() ? why : which + ": " + why);
}

void addOfferForShownBoard(QLayout& layout, const ViewStateModel& viewState, const LiveCount& count,
                           const BoardList& list, Opener& opener) {
    auto* offer = new ReadingOffer(opener, [&] {
        Readings readings;
        if (list.boards().size() == 1 && count->count == Count{0} &&
            viewState->findsTheSameAs({list.boards().front().board}))
            suggestOtherReading(readings, list.boards().front());
        return readings;
    });
    layout.addWidget(offer);
    observe(offer, {count, {list, &BoardList::replaced}}, [offer] { offer->refresh(); });
}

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
    QPushButton* stop = namedButton("stopTable", Tr::tr("Stop"), [&list] { list.stopCounting(); });
    QPushButton* exportButton =
        namedButton("exportTable", Tr::tr("Export all…"), [exportAll] { exportAll->trigger(); });

    auto* offer = new ReadingOffer(opener, [&list] { return list.suggestedReadings(); });
    observe(this, {{list, &BoardList::counted}}, [=, &list] {
        summary->setText(summaryOf(list));
        stop->setVisible(list.counting());
        offer->refresh();
    });

    withLayout(vbox({offer, {table, 1}, hbox({{summary, 1}, stop, exportButton})}), this);
}

void BoardTable::showEvent(QShowEvent* /*event*/) {
    if (!list_.counting()) list_.startCounting();
}

void BoardTable::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) list_.stopCounting();
}

}  // namespace bitqueens
