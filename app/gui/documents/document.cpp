#include "gui/documents/document.h"

#include <QGuiApplication>
#include <future>
#include <utility>

#include "gui/common/error_sentences.h"
#include "io/files.h"

namespace bitqueens {
namespace {

/// On a dead network share this may never return, so keep it off the GUI thread.
std::optional<std::string> bytesOnDisk(const File& file) {
    if (std::error_code ignored; !is_regular_file(file, ignored)) return std::nullopt;
    auto bytes = readWholeFile(file);
    if (bytes.index() != 0) return std::nullopt;
    return std::get<std::string>(std::move(bytes));
}

}  // namespace

/// Holds the other side of one change: doing and undoing it are the same swap.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, DocumentState other, Change change)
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
            // Until the next look, the file is taken to hold what was last seen in it.
            const bool justRead = std::exchange(isNew_, false);
            if (justRead || !other_.origin.bytes || other_.origin.file != document_.origin().file)
                document_.onDisk_ = document_.origin().bytes;
        } else {
            std::swap(document_.work_.content, other_.content);
        }
        emit document_.contentChanged(change_, place);
        if (opens()) document_.lookInBackground();
    }

    Document& document_;
    DocumentState other_;
    Change change_;
    Position place_;
    bool isNew_ = true;
};

Document::Document(const Content& blank) : work_{blank} {
    connect(&history_, &QUndoStack::indexChanged, this, &Document::update);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &Document::lookInBackground);
    // Not every drive tells of changes. One that hangs is not given a further thread each time.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this] {
        if (!looking_) lookInBackground();
    });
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

void Document::lookInBackground() {
    lookJob_.cancel();
    looking_ = origin().bytes.has_value();
    if (!looking_) return noteOnDisk(std::nullopt);
    lookJob_.startUnwaited([this, file = origin().file](const Job::Run& run) {
        run.post([this, found = bytesOnDisk(file)] { noteOnDisk(found); });
    });
}

bool Document::lookAtFile() {
    constexpr std::chrono::seconds kLongestWait(2);
    if (!origin().bytes) return false;
    const auto promise = std::make_shared<std::promise<std::optional<std::string>>>();
    auto answer = promise->get_future();
    lookJob_.startUnwaited([promise, file = origin().file](const Job::Run& /*run*/) {
        promise->set_value(bytesOnDisk(file));
    });
    const bool answered = answer.wait_for(kLongestWait) == std::future_status::ready;
    noteOnDisk(answered ? answer.get() : std::nullopt);
    if (!answered) return true;
    return onDisk_ && onDisk_ != origin().bytes && onDisk_ != writeContent(work_.content);
}

void Document::noteOnDisk(const std::optional<std::string>& found) {
    looking_ = false;
    if (std::exchange(onDisk_, found) != found) update();
    // Starting to watch touches the drive too, so it waits until the drive has answered.
    const QStringList wanted = found ? QStringList{textOf(origin().file)} : QStringList{};
    if (watcher_.files() == wanted) return;
    if (!watcher_.files().isEmpty()) watcher_.removePaths(watcher_.files());
    // The file may have changed between the look and the start of the watch.
    if (found && watcher_.addPath(wanted.first())) lookInBackground();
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

void Document::open(const DocumentState& work) {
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
    onDisk_ = bytes;
    lookInBackground();
    update();
    return std::nullopt;
}

}  // namespace bitqueens
