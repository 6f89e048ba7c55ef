#pragma once

#include <bitqueens/search.h>

#include <QFileSystemWatcher>
#include <QLockFile>
#include <QUndoStack>
#include <functional>
#include <memory>
#include <vector>

#include "gui/common/job.h"
#include "gui/documents/source.h"

namespace bitqueens {

/// A copy of unsaved work, in a file of its own. The file is locked for as long as its program
/// runs, so one that can be locked was left behind.
class Recovery {
public:
    Recovery();
    explicit Recovery(const QString& file);
    /// Newest first. No other window can take them while they are held.
    static std::vector<std::shared_ptr<Recovery>> leftBehind();

    /// Returns whether it could be written.
    bool keep(const DocumentState& work);
    void drop();
    /// Nothing if the file is damaged, or a later version's.
    std::optional<DocumentState> read() const;
    QDateTime time() const;

private:
    QString file_;
    QLockFile lock_;
};

/// A board or a lesson, with its file, its undo history and its copy for recovery. Every change to
/// either goes through here.
class Document : public QObject {
    Q_OBJECT
public:
    enum class Change { Edit, Stroke, Open };

    explicit Document(const Content& blank);
    ~Document() override;

    const DocumentState& work() const { return state_; }
    const Origin& origin() const { return state_.origin; }
    bool isLesson() const { return std::holds_alternative<Lesson>(state_.content); }
    const Board& board() const { return std::get<Board>(state_.content); }
    const Lesson& lesson() const { return std::get<Lesson>(state_.content); }
    /// A puzzle stays one until its blocks change.
    bool holdsPuzzle() const;
    bool hidesAnswer() const { return origin().kind == Origin::Kind::Puzzle && holdsPuzzle(); }
    void showAnswer();

    /// Whether it differs from its file. With no file of its own: whether closing would lose work.
    bool isModified() const { return modified_; }
    /// Takes what its file has been found to hold: nothing if that could not be read.
    void noteOnDisk(const std::optional<std::string>& found);
    /// As far as that tells, whether another program has changed the file.
    bool wasChangedOutside() const;

    bool isLocked() const { return locked_; }
    void setLocked(bool locked);

    QUndoStack& history() { return history_; }
    /// `place` tells where the search stands, so that undo can go back there.
    void rememberPlaces(std::function<Position()> place) { place_ = std::move(place); }
    /// With `continuesStroke` the edit is undone together with the one before, as in a drag.
    void edit(const Content& content, bool continuesStroke = false);
    void open(const DocumentState& work);
    /// That file now holds the content, as these bytes.
    void noteSaved(const File& file, const std::string& bytes);
    /// The user has chosen to let the unsaved work go.
    void abandon() { recovery_.drop(); }

signals:
    void aboutToChange();
    void contentChanged(bitqueens::Document::Change change, const bitqueens::Position& place);
    /// Anything: the content, the file, the modified mark or the lock.
    void changed();
    /// Unsaved work could not be copied, and would be lost in a crash.
    void unprotected();

private:
    class Command;

    bool differs() const;
    void update();
    void rereadInBackground();

    DocumentState state_;
    /// What the document's own file held when it was last read, if it was there.
    std::optional<std::string> onDisk_;
    bool modified_ = false;
    bool locked_ = false;
    bool protected_ = true;
    std::function<Position()> place_ = [] { return Position{}; };
    QUndoStack history_;
    QFileSystemWatcher watcher_;
    Recovery recovery_;
    bool rereading_ = false;
    Job rereadJob_;
};

}  // namespace bitqueens
