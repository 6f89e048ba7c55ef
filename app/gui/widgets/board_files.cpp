#include "board_files.h"

#include <QFileDialog>
#include <QFileInfo>

#include "dialogs.h"
#include "error_sentences.h"
#include "tr.h"

namespace bitqueens {
namespace {

QString boardFilter() {
    return Tr::tr("Boards (*.in *.txt);;All files (*)");
}

}  // namespace

BoardFiles::BoardFiles(Session& session, QWidget& window) : session_(session), window_(window) {
    const auto refuse = [this](const QString& file, const auto& error) {
        showError(&window_, Tr::tr("Cannot open “%1”.").arg(QFileInfo(file).fileName()),
                  describeError(error));
    };
    connect(&loader_, &BoardLoader::loaded, this, &BoardFiles::accept);
    connect(&loader_, &BoardLoader::unreadable, this,
            [refuse](const QString& file, std::error_code error) { refuse(file, error); });
    connect(&loader_, &BoardLoader::malformed, this,
            [refuse](const QString& file, const ReadError& error) { refuse(file, error); });
}

void BoardFiles::chooseAndOpen() {
    const QString folder = QFileInfo(session_.preferences.recentFiles().value(0)).path();
    const QString file =
        QFileDialog::getOpenFileName(&window_, Tr::tr("Open a Board"), folder, boardFilter());
    if (!file.isEmpty()) open(file);
}

void BoardFiles::open(const QString& file) {
    loader_.load(QFileInfo(file).absoluteFilePath());
}

void BoardFiles::accept(const QString& file, const Board& board, int boardCount) {
    if (!mayDiscard()) return;
    session_.preferences.addRecentFile(file);
    // Saving one board over a file of several would lose the others, so it opens as a copy.
    session_.document.open(board, boardCount == 1 ? file : QString());
    if (boardCount == 1) return;
    showError(&window_,
              Tr::tr("“%1” holds %2 boards.")
                  .arg(QFileInfo(file).fileName(), QString::number(boardCount)),
              Tr::tr("A copy of the first is shown. bitqueens-cli counts them all."));
}

bool BoardFiles::save() {
    return session_.document.file().isEmpty() ? saveAs() : saveTo(session_.document.file());
}

bool BoardFiles::saveAs() {
    const QString present = session_.document.file();
    const QString file =
        askWhereToSave(&window_, Tr::tr("Save the Board"),
                       present.isEmpty() ? "queens.in" : present, boardFilter(), "in");
    return !file.isEmpty() && saveTo(file);
}

bool BoardFiles::saveTo(const QString& file) {
    if (!reportSave(&window_, file, session_.document.save(file))) return false;
    session_.preferences.addRecentFile(file);
    return true;
}

bool BoardFiles::mayDiscard() {
    if (!session_.document.hasUnsavedWork()) return true;
    return offerToSave(&window_, Tr::tr("Save the changes to this board?"),
                       [this] { return save(); });
}

}  // namespace bitqueens
