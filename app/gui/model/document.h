#pragma once

#include <bitqueens/search.h>

#include <QObject>
#include <QUndoStack>
#include <functional>
#include <system_error>

#include "board_source.h"

namespace bitqueens {

/// The board, its file and its undo stack. Every change to the board goes through here.
class Document : public QObject {
    Q_OBJECT

public:
    enum class Kind { Edit, Stroke, Open };

    /// `place` tells where the search stands, so that undo can go back there.
    explicit Document(std::function<Position()> place);

    const Board& board() const { return state_.board; }
    /// Empty until the board is opened or saved.
    QString file() const { return state_.file; }
    /// The file's name, or what tells the board from others in its file.
    QString name() const { return state_.name; }
    /// Whether the board has no file of its own that it may be saved over.
    bool isCopy() const { return state_.isCopy; }
    /// Whether closing now would lose blocks or pins.
    bool hasUnsavedWork() const;
    QUndoStack& history() { return history_; }

    /// With `continuesStroke` the edit is undone together with the one before, as in a drag.
    void edit(const Board& board, bool continuesStroke = false);
    void open(const SourceBoard& source);
    [[nodiscard]] std::error_code save(const QString& file);

signals:
    void boardChanged(const bitqueens::Position& place, bitqueens::Document::Kind kind);
    void fileChanged();

private:
    struct State {
        Board board;
        QString file;
        QString name;
        /// The board as that file holds it.
        Board stored;
        bool isCopy = true;
    };
    class Change;

    std::function<Position()> place_;
    State state_;
    QUndoStack history_;
};

}  // namespace bitqueens
