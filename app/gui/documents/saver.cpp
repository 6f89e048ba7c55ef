#include "gui/documents/saver.h"

#include <QDateTime>
#include <QLocale>

#include "gui/common/drive.h"
#include "gui/common/error_sentences.h"
#include "gui/common/text.h"
#include "io/files.h"

namespace bitqueens {
namespace {

QString lineFor(const DocumentState& work, const QDateTime& time) {
    const auto* lesson = std::get_if<Lesson>(&work.content);
    const QString what = lesson != nullptr
                             ? Tr::tr("A lesson. Scenes: %1.").arg(lesson->scenes.size())
                             : Tr::tr("A board, %1×%1.").arg(std::get<Board>(work.content).size());
    const QString name = work.origin.name.isEmpty() && lesson != nullptr
                             ? shownWords(lesson->title).left(60)
                             : work.origin.name;
    return QStringList{"•", what, name, '(' + QLocale().toString(time, QLocale::ShortFormat) + ')'}
        .join(' ')
        .simplified();
}

/// Whole or not at all, and never a file that could not be opened again. Returns why not.
std::optional<std::variant<LessonError, std::error_code>> writeReadable(
    const File& file, const std::string& bytes, const std::atomic<bool>& stop) {
    if (const Reading again = readContent(bytes); std::holds_alternative<LessonError>(again))
        return std::get<LessonError>(again);
    if (const std::error_code error = writeWholeFile(file, bytes, &stop)) return error;
    return std::nullopt;
}

}  // namespace

Saver::Saver(Documents& documents, Preferences& preferences, QWidget& window)
    : chooser(documents, preferences),
      documents_(documents),
      preferences_(preferences),
      window_(window) {
    for (const Document* document : {&documents.board, &documents.lesson}) {
        QObject::connect(document, &Document::unprotected, &window, [&window] {
            showNotice(&window,
                       Tr::tr("No spare copy of your changes can be kept. Save them soon."));
        });
    }
}

void Saver::save(Document& document, const Callback& then) {
    document.origin().bytes ? saveTo(document, File(document.origin().file), then)
                            : saveAs(document, then);
}

void Saver::saveAs(Document& document, const Callback& then) {
    FileChooser::Target target{
        Tr::tr("Save the Board"), "queens.in", Tr::tr("Boards"), {"in", "txt"}};
    if (document.isLesson())
        target = {Tr::tr("Save the Lesson"), "lesson.bqlesson", Tr::tr("Lessons"), {"bqlesson"}};
    target.document = &document;
    // A copy's own name is not suggested, as that would write over its source.
    if (const Origin& origin = document.origin(); origin.bytes) {
        target.suggestion = textOf(origin.file);
    } else if (!origin.file.empty()) {
        target.title = Tr::tr("Save a Copy, and Leave the Original in Its Own Form");
    }
    chooser.toWrite(dialogParent(), target,
                    [=, this, &document](const File& file) { saveTo(document, file, then); });
}

void Saver::reread(Document& document, const std::function<void(bool)>& then) const {
    if (!document.origin().bytes) return then(false);
    const File file = document.origin().file;
    awaitDrive(
        dialogParent(), file, [file] { return readRegularFile(file); },
        [&document, then](const std::optional<std::string>& found) {
            document.noteOnDisk(found);
            then(document.wasChangedOutside());
        },
        [&document, then] {
            document.noteOnDisk(std::nullopt);
            then(true);
        });
}

void Saver::saveTo(Document& document, const File& file, const Callback& then) {
    const Callback replace = [=, this, &document] { write(document, file, then); };
    if (file != document.origin().file) return replace();
    reread(document, [=, this, &document](bool changedOutside) {
        if (!changedOutside) return replace();
        ask(dialogParent(),
            Tr::tr("“%1” has changed since you opened it. Saving over it loses those changes.")
                .arg(nameOf(file)),
            {{Tr::tr("Choose &Another Name"), [=, this, &document] { saveAs(document, then); }},
             {Tr::tr("&Replace"), replace},
             {QMessageBox::Cancel}});
    });
}

void Saver::write(Document& document, const File& file, const Callback& then) {
    const std::string bytes = writeContent(document.work().content);
    const auto report = [=, this, &document](const auto& error) {
        if (error)
            return showError(
                dialogParent(), cannotSave(file),
                std::visit([](const auto& why) { return describeError(why); }, *error));
        document.noteSaved(file, bytes);
        showNotice(dialogParent(), savedText(file));
        if (!document.isLesson()) documents_.list.noteSaved({document.origin(), document.board()});
        preferences_.addRecentFile(textOf(file));
        if (then) then();
    };
    const auto stop = std::make_shared<std::atomic<bool>>(false);
    awaitDrive(
        dialogParent(), file, [=] { return writeReadable(file, bytes, *stop); }, report,
        [stop] { *stop = true; });
}

void Saver::offerToSave(Document& document, const Callback& then) {
    reread(document, [=, this, &document](bool changedOutside) {
        if (!document.isModified()) return then();
        QString question = document.isLesson() ? Tr::tr("Save the changes to your lesson?")
                                               : Tr::tr("Save the changes to this board?");
        if (changedOutside)
            question = Tr::tr(
                "Another program has changed the file. Save the version that is in this window?");
        ask(dialogParent(), (document.origin().name + "\n\n" + question).trimmed(),
            {{QMessageBox::Save, [=, this, &document] { save(document, then); }},
             {QMessageBox::Discard, then},
             {QMessageBox::Cancel}});
    });
}

void Saver::beforeReplacing(Document& document, const Callback& then) {
    if (!document.isLocked()) return offerToSave(document, then);
    const auto unlock = [=, this, &document] {
        document.setLocked(false);
        offerToSave(document, then);
    };
    ask(dialogParent(),
        Tr::tr("The board is locked. Unlock it, so that another can take its place?"),
        {{QMessageBox::Cancel}, {Tr::tr("&Unlock"), unlock}});
}

bool offerRecovery(Documents& documents, Saver& saver) {
    std::map<Document*, std::pair<std::shared_ptr<Recovery>, DocumentState>> offered;
    QStringList lines;
    for (const std::shared_ptr<Recovery>& recovery : Recovery::leftBehind()) {
        const std::optional<DocumentState> work = recovery->read();
        if (work && offered.try_emplace(&documents.like(work->content), recovery, *work).second)
            lines << lineFor(*work, recovery->time());
    }
    if (offered.empty()) return false;

    const Callback discard = [offered, &documents, &saver] {
        for (const auto& [document, left] : offered) left.first->drop();
        offerRecovery(documents, saver);
    };
    // Each document makes its own copy as it opens, so the old ones can then go.
    Callback restore = [offered, discard] {
        for (const auto& [document, left] : offered) document->open(left.second);
        discard();
    };
    for (const auto& entry : offered)
        restore = [&saver, document = entry.first, restore] {
            saver.beforeReplacing(*document, restore);
        };
    ask(saver.dialogParent(),
        Tr::tr("BitQueens was closed before this work was saved:") + "\n\n" + lines.join('\n') +
            "\n\n" + Tr::tr("Cancel keeps it for later, under File > Recover Unsaved Work."),
        {{Tr::tr("&Bring It Back"), restore},
         {Tr::tr("&Delete It"), discard},
         {QMessageBox::Cancel}})
        ->setWindowTitle(Tr::tr("Recover Unsaved Work"));
    return true;
}

}  // namespace bitqueens
