#include "gui/documents/recovery.h"

#include <QCborMap>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include "io/file_system.h"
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

}  // namespace bitqueens
