#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include "grader/follow.h"
#include "gui/check/check_run.h"
#include "gui/common/preferences.h"
#include "gui/state/view_state.h"

namespace bitqueens {

/// A student's own source file: its verdict, and the record of its run. Nothing runs before `run`,
/// and from then on each save of that file runs it again.
class OwnFile : public QObject {
    Q_OBJECT
public:
    explicit OwnFile(const Preferences& preferences);

    const File& path() const { return path_; }
    /// With no task it takes the one last set, or else a guess from its text.
    void open(const File& file, std::optional<check::Task> task);
    check::Task task() const { return checking.options().task; }
    void setTask(check::Task task);

    /// Checks it, and follows it on its smallest failing board or on the sample board.
    void run();
    /// Follows it on that board instead. It must have been checked.
    void runOn(const Board& board);
    void leaveOwnBoard();
    void stop();

    bool hasRun() const { return hasRun_; }
    bool isBusy() const { return checking.running() || (ownBoard_ && !onOwnBoard_); }
    bool isOnOwnBoard() const { return ownBoard_.has_value(); }
    /// Null until it has been checked.
    const check::Report* report() const;
    /// Of the run on show. Null if there is none, and `whyNotFollowed` may then say why.
    std::shared_ptr<const tracer::Analysis> analysis() const;
    QString whyNotFollowed() const;

    /// Its run, or else its source beside its failing board or beside `usersBoard`.
    ViewState viewState(const Board& usersBoard) const;

    CheckRun checking;

signals:
    void changed();

private:
    /// On a job, since the drive may be slow. Runs it again if its text is new.
    void read();
    void forgetOwnBoard();

    File path_;
    std::optional<std::string> text_;
    bool hasRun_ = false;
    std::optional<check::Task> chosenTask_;
    bool guessesTask_ = false;
    std::optional<Board> ownBoard_;
    /// Nothing while it is being recorded.
    std::optional<std::variant<std::shared_ptr<const tracer::Analysis>, QString>> onOwnBoard_;
    QFileSystemWatcher watcher_;
    /// An editor may save in several steps.
    QTimer settling_;
    Job reading_;
    Job recording_{[this] { leaveOwnBoard(); }};
};

}  // namespace bitqueens
