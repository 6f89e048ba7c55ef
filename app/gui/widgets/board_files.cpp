#include "board_files.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

#include "board_table.h"
#include "dialogs.h"
#include "error_sentences.h"
#include "tr.h"

namespace bitqueens {
namespace {

QString boardFilter() {
    return Tr::tr("Boards (*.in *.txt *.csv *.tsv *.param);;All files (*)");
}

QString causeOf(const SourceProblem& problem) {
    return std::visit([](const auto& cause) { return describeError(cause); }, problem.cause);
}

}  // namespace

BoardFiles::BoardFiles(Session& session, QWidget& window) : session_(session), window_(window) {
    connect(&session.opened, &BoardList::wasRead, this, &BoardFiles::accept);
    connect(&session.opened, &BoardList::refused, this, &BoardFiles::refuse);
}

QString BoardFiles::lastFolder() const {
    return QFileInfo(session_.preferences.recentFiles().value(0)).path();
}

void BoardFiles::chooseAndOpen() {
    const QStringList files =
        QFileDialog::getOpenFileNames(&window_, Tr::tr("Open Boards"), lastFolder(), boardFilter());
    if (!files.isEmpty()) open(files);
}

void BoardFiles::chooseAndOpenFolder() {
    const QString folder =
        QFileDialog::getExistingDirectory(&window_, Tr::tr("Open Boards"), lastFolder());
    if (!folder.isEmpty()) open({folder});
}

void BoardFiles::open(const QStringList& paths) {
    BoardSource source;
    for (const QString& path : paths) source.paths << QFileInfo(path).absoluteFilePath();
    session_.opened.read(source);
}

void BoardFiles::open(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) files << url.toLocalFile();
    }
    files.isEmpty() ? session_.opened.read({.pasted = data.text().toUtf8()}) : open(files);
}

void BoardFiles::reopenWith(const std::string& blockedCharacters) {
    BoardSource source = session_.opened.source();
    source.reading.blockedCharacters = blockedCharacters;
    session_.opened.read(source);
}

void BoardFiles::accept(const BoardSource& source, const BoardList::Boards& boards) {
    if (!mayDiscard()) return;
    delete window_.findChild<QDialog*>(BoardTable::kName);
    session_.opened.take(source, boards);
    if (source.paths.size() == 1) session_.preferences.addRecentFile(source.paths.first());
    const SourceBoard& first = boards->front();
    session_.document.open(first.board, first.file, first.isCopy);
    showTable();
}

void BoardFiles::show(std::size_t index) {
    if (!mayDiscard() || index >= session_.opened.boards().size()) return;
    const SourceBoard& entry = session_.opened.boards()[index];
    session_.document.open(entry.board, entry.file, entry.isCopy);
}

void BoardFiles::showTable() {
    if (session_.opened.boards().size() < 2) return;
    auto* table = window_.findChild<QDialog*>(BoardTable::kName);
    if (table == nullptr) table = new BoardTable(session_, *this, &window_);
    if (!session_.opened.counting()) session_.opened.startCounting();
    table->show();
    table->activateWindow();
}

void BoardFiles::refuse(const BoardSource& source, const std::vector<SourceProblem>& problems) {
    constexpr qsizetype kMostListed = 6;
    if (problems.empty()) {
        return showError(
            &window_, Tr::tr("Cannot open “%1”.").arg(QFileInfo(source.paths.value(0)).fileName()),
            Tr::tr("The folder holds no board file."));
    }
    const auto isAmbiguous = [](const SourceProblem& problem) {
        const auto* error = std::get_if<ReadError>(&problem.cause);
        return error != nullptr && error->cause == ReadError::Cause::TwoSymbols;
    };
    if (std::ranges::all_of(problems, isAmbiguous))
        return askWhichIsBlocked(source, std::get<ReadError>(problems.front().cause));
    if (problems.size() == 1) {
        const QString name = QFileInfo(problems.front().file).fileName();
        return showError(&window_,
                         name.isEmpty() ? Tr::tr("Cannot read that text as a board.")
                                        : Tr::tr("Cannot open “%1”.").arg(name),
                         causeOf(problems.front()));
    }
    QStringList lines;
    for (const SourceProblem& problem : problems) {
        if (lines.size() == kMostListed) {
            lines << "…";
            break;
        }
        lines << QFileInfo(problem.file).fileName() + ": " + causeOf(problem);
    }
    showError(&window_,
              Tr::tr("%1 of the files cannot be read, so none was opened.").arg(problems.size()),
              lines.join('\n'));
}

void BoardFiles::askWhichIsBlocked(const BoardSource& source, const ReadError& error) {
    auto* box = new QMessageBox(
        QMessageBox::Question, "BitQueens",
        Tr::tr("This grid has two symbols and no dot. Which one means a blocked square?"),
        QMessageBox::Cancel, &window_);
    box->setAttribute(Qt::WA_DeleteOnClose);
    for (const std::string& symbol : error.symbols) {
        const QString shown = QString::fromStdString(symbol).replace("&", "&&");
        QPushButton* button =
            box->addButton(Tr::tr("“%1” is blocked").arg(shown), QMessageBox::AcceptRole);
        BoardSource chosen = source;
        chosen.reading.blockedCharacters = symbol;
        connect(button, &QPushButton::clicked, this,
                [this, chosen] { session_.opened.read(chosen); });
    }
    box->open();
}

bool BoardFiles::save() {
    return session_.document.isCopy() ? saveAs() : saveTo(session_.document.file());
}

bool BoardFiles::saveAs() {
    // A copy's own name is not suggested, as that would write over its source.
    const Document& document = session_.document;
    const QString suggestion = document.isCopy() ? lastFolder() + "/queens.in" : document.file();
    const QString file =
        askWhereToSave(&window_, Tr::tr("Save the Board"), suggestion, boardFilter(), "in");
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
