#include "saver.h"

#include <QApplication>

#include "tr.h"

namespace bitqueens {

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

void Saver::save(Document& document, const Then& then) {
    document.origin().bytes ? saveTo(document, File(document.origin().file), then)
                            : saveAs(document, then);
}

void Saver::saveAs(Document& document, const Then& then) {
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

void Saver::saveTo(Document& document, const File& file, const Then& then) {
    if (file != document.origin().file || !document.lookAtFile())
        return write(document, file, then);
    ask(dialogParent(),
        Tr::tr("“%1” has changed since you opened it. Saving over it loses those changes.")
            .arg(nameOf(file)),
        {{Tr::tr("Choose &Another Name"), [=, this, &document] { saveAs(document, then); }},
         {Tr::tr("&Replace"), [=, this, &document] { write(document, file, then); }},
         {QMessageBox::Cancel}});
}

void Saver::write(Document& document, const File& file, const Then& then) {
    if (const auto why = document.save(file))
        return showError(dialogParent(), cannotSave(file), *why);
    reportSave(dialogParent(), file, {});
    if (!document.isLesson()) documents_.list.noteSaved({document.origin(), document.board()});
    preferences_.addRecentFile(textOf(file));
    then();
}

void Saver::offerToSave(Document& document, const Then& then) {
    const bool changedOutside = document.lookAtFile();
    if (!document.isModified()) return then();
    const QString name = document.origin().name;
    QString question = document.isLesson() ? Tr::tr("Save the changes to your lesson?")
                                           : Tr::tr("Save the changes to this board?");
    if (changedOutside)
        question = Tr::tr(
            "Another program has changed the file. Save the version that is in this window?");
    ask(dialogParent(), (name + "\n\n" + question).trimmed(),
        {{QMessageBox::Save, [=, this, &document] { save(document, then); }},
         {QMessageBox::Discard, then},
         {QMessageBox::Cancel}});
}

void Saver::beforeReplacing(Document& document, const Then& then) {
    if (!document.isLocked()) return offerToSave(document, then);
    const auto unlock = [=, this, &document] {
        document.setLocked(false);
        offerToSave(document, then);
    };
    ask(dialogParent(),
        Tr::tr("The board is locked. Unlock it, so that another can take its place?"),
        {{QMessageBox::Cancel}, {Tr::tr("&Unlock"), unlock}});
}

}  // namespace bitqueens
