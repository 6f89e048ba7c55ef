#include "gui/documents/file_chooser.h"

#include <QFileDialog>
#include <QStandardPaths>

#include "gui/common/dialogs.h"
#include "gui/common/drive.h"
#include "gui/common/error_sentences.h"
#include "gui/common/text.h"
#include "io/files.h"
#include "io/table_writer.h"

namespace bitqueens {
/// What the drive says of a name that was chosen for writing.
struct TargetFile {
    File file;
    std::error_code error;
    /// What replacing it would lose. Empty if there is no such file.
    QString loss;
    bool isOpen = false;
};

namespace {

/// What replacing that file would lose, as far as a quick look tells.
QString whatIsIn(const File& file) {
    constexpr std::uintmax_t kLargestInspected = 256 << 10;
    std::error_code ignored;
    const std::string text =
        file_size(file, ignored) <= kLargestInspected ? readRegularFile(file).value_or("") : "";
    const Reading reading = readContent(text);
    if (std::holds_alternative<Lesson>(reading))
        return Tr::tr("“%1” holds a lesson. Replacing the file deletes it.").arg(nameOf(file));
    const auto* boards = std::get_if<std::vector<ReadBoard>>(&reading);
    // Counts that were exported as text look like a list of sizes.
    const bool mayBeCounts = text.find_first_not_of("0123456789\r\n") == std::string::npos &&
                             (file.extension() == ".txt" || file.extension() == ".out");
    if (boards == nullptr || mayBeCounts) return Tr::tr("“%1” is there already.").arg(nameOf(file));
    return (boards->size() == 1
                ? Tr::tr("“%1” holds a %2×%2 board. Replacing the file deletes it.")
                : Tr::tr("“%1” holds %2 boards. Replacing the file deletes them all."))
        .arg(nameOf(file),
             countText(boards->size() == 1 ? boards->front().board.size() : boards->size()));
}

TargetFile lookAt(File file, const QString& suffixIfNew, const std::vector<File>& openFiles) {
    std::error_code ignored;
    if (!suffixIfNew.isEmpty() && !exists(file, ignored)) file += ('.' + suffixIfNew).toStdString();
    return {file, checkWritable(file), is_regular_file(file, ignored) ? whatIsIn(file) : QString(),
            std::ranges::any_of(openFiles,
                                [&](const File& open) { return equivalent(open, file, ignored); })};
}

QString startingFolder(const Preferences& preferences) {
    for (const QString& folder : {preferences.folder(), QStandardPaths::writableLocation(
                                                            QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir()) return folder;
    }
    return QDir::homePath();
}

}  // namespace

QFileDialog* FileChooser::newDialog(QWidget* parent, const QString& title, const QString& filter) {
    auto* dialog = new QFileDialog(parent, title, startingFolder(preferences_), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog, [this, dialog] {
        const QFileInfo chosen(dialog->selectedFiles().value(0));
        preferences_.folder.set(dialog->fileMode() == QFileDialog::Directory ? chosen.filePath()
                                                                             : chosen.path());
    });
    return dialog;
}

void FileChooser::toRead(QWidget* parent, const QString& title, const QString& filter,
                         const std::function<void(const std::vector<File>&)>& then) {
    QFileDialog* dialog = newDialog(parent, title, filter);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [=] { then(toPaths(dialog->selectedFiles())); });
    dialog->open();
}

void FileChooser::folder(QWidget* parent, const QString& title, const FileCallback& then,
                         const File& start) {
    QFileDialog* dialog = newDialog(parent, title, {});
    if (!start.empty()) dialog->setDirectory(textOf(start));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [=] { then(toPath(dialog->selectedFiles().value(0))); });
    dialog->open();
}

void FileChooser::toWrite(QWidget* parent, const Target& target, const FileCallback& then) {
    const QString filter = QString("%1 (*.%2)").arg(target.kind, target.suffixes.first());
    QFileDialog* dialog = newDialog(parent, target.title, filter + ";;" + Tr::tr("All files (*)"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectFile(target.suggestion);
    QObject::connect(dialog, &QDialog::accepted, dialog, [=, this] {
        const QString name = dialog->selectedFiles().value(0);
        const File file = toPath(name);
        // Qt would add no suffix to a name such as week1.2.
        const bool hasSuffix =
            target.suffixes.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive) ||
            promisesOtherFormat(file);
        awaitDrive(parent, file,
                   std::bind_front(lookAt, file, hasSuffix ? QString() : target.suffixes.first(),
                                   documents_.files()),
                   [=, this](const TargetFile& found) { confirm(parent, target, found, then); });
    });
    dialog->open();
}

void FileChooser::confirm(QWidget* parent, Target target, const TargetFile& found,
                          const FileCallback& then) {
    const File& file = found.file;
    target.suggestion = textOf(file);
    const Answer again{Tr::tr("Choose &Another Name"),
                       [=, this] { toWrite(parent, target, then); }};
    const auto refuse = [&](const QString& why) {
        ask(parent, cannotSave(file) + "\n\n" + why, {again, {QMessageBox::Cancel}});
    };
    const QString suffix = QFileInfo(target.suggestion).suffix();
    if (promisesOtherFormat(file) && !target.suffixes.contains(suffix, Qt::CaseInsensitive))
        return refuse(Tr::tr("This cannot be written as a .%1 file. End the name in .%2.")
                          .arg(suffix, target.suffixes.first()));
    if (found.error) return refuse(describeError(found.error));
    const Document* document = target.document;
    const bool isOwn =
        document != nullptr && document->origin().bytes && document->origin().file == file;
    if (isOwn || found.loss.isEmpty()) return then(file);
    if (document == nullptr && found.isOpen)
        return refuse(Tr::tr("You have that file open here, and an export would replace it."));
    ask(parent, found.loss,
        {again, {Tr::tr("&Replace"), [=] { then(file); }}, {QMessageBox::Cancel}});
}

}  // namespace bitqueens
