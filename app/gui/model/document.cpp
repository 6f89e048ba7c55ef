#include "document.h"

#include <bitqueens/board_file.h>

#include <QFileInfo>
#include <utility>

#include "files.h"
#include "paths.h"

namespace bitqueens {

/// Holds the other side of one change: doing and undoing it are the same swap.
class Document::Change : public QUndoCommand {
public:
    Change(Document& document, State other, Kind kind)
        : document_(document), other_(std::move(other)), kind_(kind) {}

    void redo() override { swap(); }
    void undo() override { swap(); }
    int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* next) override {
        return static_cast<const Change*>(next)->kind_ == Kind::Stroke;
    }

private:
    void swap() {
        const Position place = std::exchange(place_, document_.place_());
        if (kind_ == Kind::Open) {
            std::swap(document_.state_, other_);
        } else {
            std::swap(document_.state_.board, other_.board);
        }
        emit document_.boardChanged(place, kind_);
        emit document_.fileChanged();
    }

    Document& document_;
    State other_;
    Kind kind_;
    Position place_;
};

Document::Document(std::function<Position()> place) : place_(std::move(place)) {}

bool Document::hasUnsavedWork() const {
    if (!file().isEmpty()) return board() != state_.stored;
    return board() != state_.stored && board() != Board(board().size());
}

void Document::edit(const Board& board, bool continuesStroke) {
    if (board == state_.board) return;
    history_.push(new Change(*this, {.board = board}, continuesStroke ? Kind::Stroke : Kind::Edit));
}

void Document::open(const SourceBoard& source) {
    const State opened{source.board, source.file, source.name, source.board, source.isCopy};
    history_.push(new Change(*this, opened, Kind::Open));
}

std::error_code Document::save(const QString& file) {
    const std::error_code error = writeWholeFile(toPath(file), [this](std::ostream& out) {
        out << writeBoard(board());
        return true;
    });
    if (error) return error;
    state_.file = file;
    state_.name = QFileInfo(file).fileName();
    state_.stored = board();
    state_.isCopy = false;
    emit fileChanged();
    return {};
}

}  // namespace bitqueens
