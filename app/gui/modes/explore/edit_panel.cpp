#include "gui/modes/explore/edit_panel.h"

#include <QHeaderView>
#include <QTableView>

#include "gui/common/controls.h"
#include "gui/common/follow.h"

namespace bitqueens {
namespace {

class EditRows : public QAbstractTableModel {
public:
    enum Column { Edit, Solutions, Change, Columns };

    EditRows(const LiveCount& count, QObject* parent)
        : QAbstractTableModel(parent), count_(count) {}

    /// The view keeps its place unless rows have come or gone. Returns whether they have.
    bool refresh() {
        const int rows = static_cast<int>(count_.edits().entries().size());
        if (rows == rows_) {
            emit dataChanged(index(0, Edit), index(rows - 1, Change));
            return false;
        }
        beginResetModel();
        rows_ = rows;
        endResetModel();
        return true;
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& /*parent*/) const override { return Columns; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal) return {};
        return QStringList{Tr::tr("Your edits"), Tr::tr("Solutions"), Tr::tr("Change")}.at(section);
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        const auto& entries = count_.edits().entries();
        if (role == Qt::TextAlignmentRole && cell.column() != Edit)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (role != Qt::DisplayRole || cell.row() >= std::ssize(entries)) return {};
        const EditList::Entry& entry = entries[cell.row()];
        if (cell.column() == Edit) return entry.name();
        if (cell.column() == Change) return changeOf(entry);
        if (entry.count) return countText(*entry.count);
        if (!entry.estimate) return Tr::tr("not counted");
        const Estimate& estimate = *entry.estimate;
        if (estimate.hits == 0) return "?";
        // Without its margin, a block could seem to have added solutions.
        return "≈ " + roughText(estimate.count) + " ±" +
               shareText((estimate.high - estimate.low) / 2 / estimate.count);
    }

private:
    /// Only between exact counts: two estimates differ by chance as much as by a click.
    QString changeOf(const EditList::Entry& entry) const {
        const EditList::Entry* from = entry.from ? count_.edits().find(*entry.from) : nullptr;
        if (from == nullptr || !from->count || !entry.count) return {};
        const auto [less, more] = std::minmax(*from->count, *entry.count);
        return signOf(static_cast<double>(*entry.count) - static_cast<double>(*from->count)) +
               countText(more - less);
    }

    const LiveCount& count_;
    int rows_ = 0;
};

QTableView* editTableOf(const Workspace& workspace, Document& board) {
    auto* table = new QTableView;
    auto* rows = new EditRows(workspace.count, table);
    table->setObjectName("edits");
    table->setAccessibleName(Tr::tr("Your edits"));
    table->setModel(rows);
    table->setSelectionBehavior(QTableView::SelectRows);
    table->setSelectionMode(QTableView::SingleSelection);
    table->setFocusPolicy(Qt::TabFocus);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->setShowGrid(false);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setSectionsClickable(false);
    table->horizontalHeader()->setResizeContentsPrecision(0);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(EditRows::Edit, QHeaderView::Stretch);

    const EditList& edits = workspace.count.edits();
    const auto goBack = [&](const QModelIndex& cell) {
        if (workspace.view.editable()) board.edit(edits.entries().at(cell.row()).board);
    };
    QObject::connect(table, &QTableView::clicked, table, goBack);
    QObject::connect(table, &QTableView::activated, table, goBack);
    observe(
        table, {workspace.count, workspace.view},
        [table, rows, &edits, &board, &view = workspace.view, picked = Board()]() mutable {
            table->setEnabled(view.editable());
            const bool reset = rows->refresh();
            const EditList::Entry* shown = edits.find(board.board());
            if (shown == nullptr || (std::exchange(picked, shown->board) == shown->board && !reset))
                return;
            const QModelIndex cell =
                rows->index(static_cast<int>(shown - edits.entries().data()), 0);
            table->setCurrentIndex(cell);
            table->scrollTo(cell);
        });
    return table;
}

}  // namespace

QWidget* makeEditPanel(const Workspace& workspace, Document& board, const Callback& exportAll) {
    auto* grid = new QGridLayout;
    grid->addWidget(editTableOf(workspace, board), 0, 0, 1, 2);
    grid->addWidget(plainLabel(Tr::tr("Click one to return to its board."), "muted"), 1, 0);
    grid->addWidget(barButton("exportEdits", Tr::tr("Export the list…"), exportAll), 1, 1);
    grid->setColumnStretch(0, 1);
    return withLayout(grid);
}

}  // namespace bitqueens
