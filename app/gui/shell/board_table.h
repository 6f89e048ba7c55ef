#pragma once

#include <QFrame>
#include <QWidget>

#include "gui/documents/opener.h"
#include "gui/state/live_count.h"

class QLabel;

namespace bitqueens {

/// A strip that offers, in one click, to read a file's dots as empty squares.
class ReadingOffer : public QFrame {
public:
    /// Empty while there is nothing to offer.
    using Suggestion = std::function<Readings()>;

    ReadingOffer(Opener& opener, Suggestion suggestion);

    void refresh();

private:
    Suggestion suggestion_;
    QLabel* words_;
};

/// For the board on show, if it is as it was read and has no solution.
void addOfferForShownBoard(QLayout& layout, const ViewStateModel& viewState, const LiveCount& count,
                           const BoardList& list, Opener& opener);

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
