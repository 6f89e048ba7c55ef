#pragma once

#include <QSortFilterProxyModel>
#include <QTableView>

#include "opener.h"

namespace bitqueens {

/// A row for each opened board. Picking one shows that board, and the board on show is picked.
class BoardRows : public QTableView {
public:
    BoardRows(const Documents& documents, Opener& opener);

private:
    void showPicked();
    void pickShown();

    const Documents& documents_;
    Opener& opener_;
    QSortFilterProxyModel* sorted_;
    bool picking_ = false;
};

}  // namespace bitqueens
