#include "gui/documents/document.h"

#include <QCborMap>
#include <QDir>
#include <QGuiApplication>
#include <QStandardPaths>
#include <QUuid>
#include <utility>

#include "io/files.h"

namespace bitqueens {
namespace {

constexpr int kRecoveryVersion = 1;
/// The keys of the file's map: never change one.
enum RecoveryKey { VersionKey, ContentKey, StoredKey, FileKey, NameKey, BytesKey, KindKey };

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved"};
}

/// A lesson file needs a scene and a draft may have none, so one is added, and taken off again.
QByteArray packed(Content content) {
    if (auto* lesson = std::get_if<Lesson>(&content)) lesson->scenes.emplace_back();
    return QByteArray::fromStdString(writeContent(content));
}

std::optional<Content> unpacked(const QCborValue& bytes) {
    const std::string text = bytes.toByteArray().toStdString();
    if (!text.starts_with('{')) {
        const ReadResult reading = readBoards(text);
        const auto* boards = std::get_if<std::vector<ReadBoard>>(&reading);
        return boards != nullptr ? std::optional(boards->front().board) : std::nullopt;
    }
    auto reading = readLessonOfAnySize(text);
    auto* lesson = std::get_if<Lesson>(&reading);
    if (lesson == nullptr) return std::nullopt;
    lesson->scenes.pop_back();
    return *lesson;
}

}  // namespace

Recovery::Recovery()
    : Recovery(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".work")) {}

Recovery::Recovery(const QString& file) : file_(file), lock_(file + ".lock") {
    lock_.setStaleLockTime(0);
}

std::vector<std::shared_ptr<Recovery>> Recovery::leftBehind() {
    std::vector<std::shared_ptr<Recovery>> found;
    for (const QFileInfo& file :
         recoveryFolder().entryInfoList({"*.work"}, QDir::Files, QDir::Time)) {
        auto recovery = std::make_shared<Recovery>(file.filePath());
        if (recovery->lock_.tryLock() && recovery->read()) found.push_back(std::move(recovery));
    }
    return found;
}

// This runs at every edit, and so does not wait for the disk as saving does.
bool Recovery::keep(const DocumentState& work) {
    if (!lock_.isLocked() && !(recoveryFolder().mkpath(".") && lock_.tryLock())) return false;
    const Origin& origin = work.origin;
    QCborMap map{
        {VersionKey, kRecoveryVersion},   {ContentKey, packed(work.content)},
        {StoredKey, packed(work.stored)}, {FileKey, QByteArray::fromStdString(utf8Of(origin.file))},
        {NameKey, origin.name},           {KindKey, static_cast<int>(origin.kind)}};
    if (origin.bytes) map[BytesKey] = QByteArray::fromStdString(*origin.bytes);
    QFile draft(file_ + ".new");
    const QByteArray bytes = map.toCborValue().toCbor();
    if (!draft.open(QIODevice::WriteOnly) || draft.write(bytes) != bytes.size() || !draft.flush())
        return false;
    draft.close();
    return !renameOver(toPath(draft.fileName()), toPath(file_));
}

void Recovery::drop() {
    if (lock_.isLocked()) QFile::remove(file_);
    lock_.unlock();
}

std::optional<DocumentState> Recovery::read() const {
    QFile file(file_);
    if (!file.open(QIODevice::ReadOnly)) return std::nullopt;
    const QCborMap map = QCborValue::fromCbor(file.readAll()).toMap();
    const std::optional<Content> content = unpacked(map[ContentKey]);
    const std::optional<Content> stored = unpacked(map[StoredKey]);
    if (map[VersionKey] != kRecoveryVersion || !content || !stored) return std::nullopt;
    Origin origin{.file = pathFromUtf8(map[FileKey].toByteArray().toStdString()),
                  .name = map[NameKey].toString(),
                  .kind = static_cast<Origin::Kind>(map[KindKey].toInteger())};
    if (map.contains(BytesKey)) origin.bytes = map[BytesKey].toByteArray().toStdString();
    return DocumentState{*content, origin, *stored};
}

QDateTime Recovery::time() const {
    return QFileInfo(file_).lastModified();
}

/// Holds the other side of one change: doing and undoing it are the same swap.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, DocumentState other, Change change)
        : document_(document), other_(std::move(other)), change_(change) {}

    void redo() override { swapStates(); }
    void undo() override { swapStates(); }
    bool opens() const { return change_ == Change::Open; }
    int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* next) override {
        return !opens() && static_cast<const Command*>(next)->change_ == Change::Stroke;
    }

private:
    void swapStates() {
        emit document_.aboutToChange();
        const Position place = std::exchange(place_, document_.place_());
        if (opens()) {
            std::swap(document_.state_, other_);
            // Until it is read again, the file is taken to hold what was last seen in it.
            const bool justRead = std::exchange(isNew_, false);
            if (justRead || !other_.origin.bytes || other_.origin.file != document_.origin().file)
                document_.onDisk_ = document_.origin().bytes;
        } else {
            std::swap(document_.state_.content, other_.content);
        }
        emit document_.contentChanged(change_, place);
        if (opens()) document_.rereadInBackground();
    }

    Document& document_;
    DocumentState other_;
    Change change_;
    Position place_;
    bool isNew_ = true;
};

Document::Document(const Content& blank) : state_{blank} {
    connect(&history_, &QUndoStack::indexChanged, this, &Document::update);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &Document::rereadInBackground);
    // Not every drive tells of changes. One that hangs is not given a further thread each time.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this] {
        if (!rereading_) rereadInBackground();
    });
    // The copy for recovery is made at every edit. A log-off is the last chance if that has failed.
    connect(qApp, &QGuiApplication::commitDataRequest, this, &Document::update);
}

Document::~Document() {
    history_.disconnect(this);
}

bool Document::holdsPuzzle() const {
    if (origin().kind < Origin::Kind::Puzzle) return false;
    const auto& puzzle = std::get<Board>(state_.stored);
    return puzzle.size() == board().size() &&
           puzzle.squaresWith(Cell::Blocked) == board().squaresWith(Cell::Blocked);
}

void Document::showAnswer() {
    state_.origin.kind = Origin::Kind::AnsweredPuzzle;
    update();
}

bool Document::differs() const {
    const bool edited = state_.content != state_.stored;
    if (origin().bytes)
        return onDisk_ == origin().bytes ? edited : onDisk_ != writeContent(state_.content);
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
    if (std::exchange(protected_, !modified_ || recovery_.keep(state_)) && !protected_)
        emit unprotected();
    emit changed();
}

// On a dead network share a read may never return, so none is made on the GUI thread.
void Document::rereadInBackground() {
    rereadJob_.cancel();
    rereading_ = origin().bytes.has_value();
    if (!rereading_) return noteOnDisk(std::nullopt);
    rereadJob_.startUnwaited([this, file = origin().file](const Job::Run& run) {
        run.post([this, found = readRegularFile(file)] { noteOnDisk(found); });
    });
}

bool Document::wasChangedOutside() const {
    return onDisk_ && onDisk_ != origin().bytes && onDisk_ != writeContent(state_.content);
}

void Document::noteOnDisk(const std::optional<std::string>& found) {
    rereadJob_.cancel();
    rereading_ = false;
    if (std::exchange(onDisk_, found) != found) update();
    // Starting to watch touches the drive too, so it waits until the drive has answered.
    const QStringList wanted = found ? QStringList{textOf(origin().file)} : QStringList{};
    if (watcher_.files() == wanted) return;
    if (!watcher_.files().isEmpty()) watcher_.removePaths(watcher_.files());
    // The file may have changed between the read and the start of the watch.
    if (found && watcher_.addPath(wanted.first())) rereadInBackground();
}

void Document::setLocked(bool locked) {
    locked_ = locked;
    emit changed();
}

void Document::edit(const Content& content, bool continuesStroke) {
    if (content == state_.content) return;
    history_.push(
        new Command(*this, {content, {}, {}}, continuesStroke ? Change::Stroke : Change::Edit));
}

void Document::open(const DocumentState& work) {
    history_.push(new Command(*this, work, Change::Open));
}

void Document::noteSaved(const File& file, const std::string& bytes) {
    state_ = {state_.content,
              {file, nameOf(file), bytes, holdsPuzzle() ? origin().kind : Origin::Kind{}}};
    onDisk_ = bytes;
    rereadInBackground();
    update();
}

}  // namespace bitqueens
