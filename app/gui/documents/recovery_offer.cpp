#include "recovery_offer.h"

#include <QDateTime>
#include <QLocale>

#include "lesson_words.h"
#include "tr.h"

namespace bitqueens {
namespace {

QString lineFor(const Work& work, const QDateTime& time) {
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

}  // namespace

bool offerRecovery(Documents& documents, Saver& saver) {
    std::map<Document*, std::pair<std::shared_ptr<Recovery>, Work>> offered;
    QStringList lines;
    for (const std::shared_ptr<Recovery>& recovery : Recovery::leftBehind()) {
        const std::optional<Work> work = recovery->read();
        if (work && offered.try_emplace(&documents.like(work->content), recovery, *work).second)
            lines << lineFor(*work, recovery->time());
    }
    if (offered.empty()) return false;

    const Then discard = [offered, &documents, &saver] {
        for (const auto& [document, left] : offered) left.first->drop();
        offerRecovery(documents, saver);
    };
    // Each document makes its own copy as it opens, so the old ones can then go.
    Then restore = [offered, discard] {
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
