#pragma once

#include <QWidget>

#include "opener.h"

namespace bitqueens {

/// The side panel of the opened boards, with their sizes and counts. It counts while it is in
/// sight.
class BoardTable : public QWidget {
public:
    static constexpr const char* kName = "boardTable";

    BoardTable(Documents& documents, Opener& opener, QAction* exportAll);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    BoardList& list_;
};

}  // namespace bitqueens
