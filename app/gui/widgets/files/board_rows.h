#pragma once

#include <QSortFilterProxyModel>
#include <QTableView>

#include "board_files.h"

namespace bitqueens {

/// A row for each opened board. Picking one shows that board, and the board on show is picked.
class BoardRows : public QTableView {
public:
    BoardRows(Session& session, BoardFiles& files, QSize windowSize);

private:
    void showPicked();
    void pickShown();

    Session& session_;
    BoardFiles& files_;
    QSortFilterProxyModel* sorted_;
    bool picking_ = false;
};

}  // namespace bitqueens
