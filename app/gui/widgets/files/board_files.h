#pragma once

#include <QWidget>

#include "session.h"

class QMimeData;

namespace bitqueens {

/// Opening and saving, with their dialogs.
class BoardFiles : public QObject {
public:
    BoardFiles(Session& session, QWidget& window, std::function<void(const QString&)> openLesson);

    void chooseAndOpen();
    void chooseAndOpenFolder();
    /// Files or folders, or a lesson. If any is bad there is a message, and the board stays.
    void open(const QStringList& paths);
    /// Dropped or pasted: files, or a board as text.
    void open(const QMimeData& data);
    /// Reads what was last opened again, with those files read in their other way.
    void reopenWith(const Readings& readings);
    /// Puts one of the opened boards on show.
    void show(std::size_t index);
    void showTable();

    /// Each returns whether the board is now saved.
    bool save();
    bool saveAs();
    /// Offers to save unsaved work; false if the user would rather stay.
    bool mayDiscard();

private:
    /// A button's text, and what is read if it is pressed.
    using Choice = std::pair<QString, BoardSource>;

    void accept(const BoardSource& source, const BoardList::Boards& boards);
    void refuse(const BoardSource& source, const std::vector<SourceProblem>& problems);
    void offerTheOthers(const BoardSource& source, const std::vector<SourceProblem>& problems);
    void askWhichIsBlocked(const BoardSource& source, const std::vector<SourceProblem>& problems);
    void askToRead(const QString& text, const std::vector<Choice>& choices);
    QString lastFolder() const;
    bool saveTo(const QString& file);

    Session& session_;
    QWidget& window_;
    std::function<void(const QString&)> openLesson_;
};

}  // namespace bitqueens
