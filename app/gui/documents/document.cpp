#include "document.h"

#include <QGuiApplication>
#include <utility>

#include "error_sentences.h"
#include "files.h"
#include "lesson_errors.h"

namespace bitqueens {

/// Holds the other side of one change: doing and undoing it are the same swap.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, Work other, Change change)
        : document_(document), other_(std::move(other)), change_(change) {}

    void redo() override { tradePlaces(); }
    void undo() override { tradePlaces(); }
    bool opens() const { return change_ == Change::Open; }
    int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* next) override {
        return !opens() && static_cast<const Command*>(next)->change_ == Change::Stroke;
    }

private:
    void tradePlaces() {
        emit document_.aboutToChange();
        const Position place = std::exchange(place_, document_.place_());
        if (opens()) {
            std::swap(document_.work_, other_);
        } else {
            std::swap(document_.work_.content, other_.content);
        }
        emit document_.contentChanged(change_, place);
        if (opens()) document_.lookAtFile();
    }

    Document& document_;
    Work other_;
    Change change_;
    Position place_;
};

Document::Document(const Content& blank) : work_{blank} {
    connect(&history_, &QUndoStack::indexChanged, this, &Document::update);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &Document::lookAtFile);
    // Not every drive tells of changes.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, &Document::lookAtFile);
    // The copy for recovery is made at every edit. A log-off is the last chance if that has failed.
    connect(qApp, &QGuiApplication::commitDataRequest, this, &Document::update);
}

Document::~Document() {
    history_.disconnect(this);
}

bool Document::holdsPuzzle() const {
    if (origin().kind < Origin::Kind::Puzzle) return false;
    const auto& puzzle = std::get<Board>(work_.stored);
    return puzzle.size() == board().size() &&
           puzzle.squaresWith(Cell::Blocked) == board().squaresWith(Cell::Blocked);
}

void Document::showAnswer() {
    work_.origin.kind = Origin::Kind::AnsweredPuzzle;
    update();
}

bool Document::differs() const {
    const bool edited = work_.content != work_.stored;
    if (origin().bytes)
        return onDisk_ == origin().bytes ? edited : onDisk_ != writeContent(work_.content);
    if (!origin().file.empty()) return edited;
    const bool onlyHere = edited || origin().kind != Origin::Kind::Repeatable;
    if (!isLesson()) return onlyHere && board() != Board(board().size());
    // A scene that was deleted can still be brought back.
    const auto* last = static_cast<const Command*>(history_.command(history_.index() - 1));
    return onlyHere || (last != nullptr && !last->opens());
}

void Document::update() {
    modified_ = differs();
    if (!modified_) recovery_.drop();
    if (std::exchange(protected_, !modified_ || recovery_.keep(work_)) && !protected_)
        emit unprotected();
    emit changed();
}

bool Document::lookAtFile() {
    std::optional<std::string> found;
    if (!watcher_.files().isEmpty()) watcher_.removePaths(watcher_.files());
    if (std::error_code ignored; origin().bytes && is_regular_file(origin().file, ignored)) {
        watcher_.addPath(textOf(origin().file));
        auto bytes = readWholeFile(origin().file);
        if (bytes.index() == 0) found = std::get<std::string>(std::move(bytes));
    }
    if (std::exchange(onDisk_, found) != found) update();
    return found && found != origin().bytes && found != writeContent(work_.content);
}

void Document::setLocked(bool locked) {
    locked_ = locked;
    emit changed();
}

void Document::edit(const Content& content, bool continuesStroke) {
    if (content == work_.content) return;
    history_.push(
        new Command(*this, {content, {}, {}}, continuesStroke ? Change::Stroke : Change::Edit));
}

void Document::open(const Work& work) {
    history_.push(new Command(*this, work, Change::Open));
}

std::optional<QString> Document::save(const File& file) {
    const std::string bytes = writeContent(work_.content);
    if (const Reading again = readContent(bytes); std::holds_alternative<LessonError>(again))
        return describeError(std::get<LessonError>(again));
    if (const auto error =
            writeWholeFile(file, [&](std::ostream& out) { return !!(out << bytes); }))
        return describeError(error);
    work_ = {work_.content,
             {file, nameOf(file), bytes, holdsPuzzle() ? origin().kind : Origin::Kind{}}};
    lookAtFile();
    update();
    return std::nullopt;
}

}  // namespace bitqueens
