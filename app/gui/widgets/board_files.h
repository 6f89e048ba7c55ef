#pragma once

#include <QWidget>

#include "board_loader.h"
#include "session.h"

namespace bitqueens {

/// Opening and saving, with their dialogs.
class BoardFiles : public QObject {
public:
    BoardFiles(Session& session, QWidget& window);

    void chooseAndOpen();
    /// A bad file gets a message, and the board stays.
    void open(const QString& file);
    /// Each returns whether the board is now saved.
    bool save();
    bool saveAs();
    /// Offers to save unsaved work; false if the user would rather stay.
    bool mayDiscard();

private:
    void accept(const QString& file, const Board& board, int boardCount);
    bool saveTo(const QString& file);

    Session& session_;
    QWidget& window_;
    BoardLoader loader_;
};

}  // namespace bitqueens
