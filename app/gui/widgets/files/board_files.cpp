#include "board_files.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

#include "board_table.h"
#include "common/dialogs.h"
#include "error_sentences.h"
#include "tr.h"

namespace bitqueens {
namespace {

QString boardFilter() {
    return Tr::tr("Boards (*.in *.txt *.csv *.tsv *.param);;All files (*)");
}

using Symbols = std::array<std::string, 2>;

/// The two symbols, sorted, if the problem is that either may be the blocked one.
std::optional<Symbols> symbolsOf(const SourceProblem& problem) {
    const auto* error = std::get_if<ReadError>(&problem.cause);
    if (error == nullptr || error->cause != ReadError::Cause::TwoSymbols) return std::nullopt;
    return Symbols{std::ranges::min(error->symbols), std::ranges::max(error->symbols)};
}

QString causeOf(const SourceProblem& problem) {
    return std::visit([](const auto& cause) { return describeError(cause); }, problem.cause);
}

QString firstFewOf(const QStringList& lines) {
    constexpr qsizetype kMostListed = 6;
    return lines.mid(0, kMostListed).join('\n') + (lines.size() > kMostListed ? "\n…" : "");
}

void warnOfStrays(QWidget* window, const std::vector<SourceBoard>& boards) {
    QStringList lines;
    for (const SourceBoard& entry : boards) {
        if (entry.stray)
            lines << (entry.name.isEmpty() ? "" : entry.name + ": ") + describeStray(*entry.stray);
    }
    if (!lines.isEmpty()) showError(window, Tr::tr("Is this a typing slip?"), firstFewOf(lines));
}

}  // namespace

BoardFiles::BoardFiles(Session& session, QWidget& window,
                       std::function<void(const QString&)> openLesson)
    : session_(session), window_(window), openLesson_(std::move(openLesson)) {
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
    if (paths.value(0).endsWith(".bqlesson", Qt::CaseInsensitive))
        return openLesson_(paths.first());
    BoardSource source;
    for (const QString& path : paths) source.paths << QFileInfo(path).absoluteFilePath();
    session_.opened.read(source);
}

void BoardFiles::open(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) files << url.toLocalFile();
    }
    if (files.isEmpty() && !data.hasText())
        return showNotice(&window_, Tr::tr("There is no text or file to read."));
    files.isEmpty() ? session_.opened.read({.pasted = data.text().toUtf8()}) : open(files);
}

void BoardFiles::reopenWith(const Readings& readings) {
    BoardSource source = session_.opened.source();
    for (const auto& [file, blocked] : readings) source.readings[file] = blocked;
    session_.opened.read(source);
}

void BoardFiles::accept(const BoardSource& source, const BoardList::Boards& boards) {
    if (!mayDiscard()) return;
    delete window_.findChild<QDialog*>(BoardTable::kName);
    session_.opened.take(source, boards);
    if (source.paths.size() == 1) session_.preferences.addRecentFile(source.paths.first());
    session_.document.open(boards->front());
    showTable();
    warnOfStrays(&window_, *boards);
}

void BoardFiles::show(std::size_t index) {
    if (index >= session_.opened.boards().size()) return;
    // A copy, since saving the board on show can change the list.
    const SourceBoard picked = session_.opened.boards()[index];
    if (!mayDiscard()) return;
    const Document& document = session_.document;
    const bool writtenOver = !document.isCopy() && document.file() == picked.file;
    if (!writtenOver) session_.document.open(picked);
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
    const QString name = QFileInfo(source.paths.value(0)).fileName();
    const QString what = name.isEmpty() ? Tr::tr("Cannot read that text as a board.")
                                        : Tr::tr("Cannot open “%1”.").arg(name);
    if (problems.empty())
        return showError(&window_, what, Tr::tr("The folder holds no board file."));
    if (std::ranges::any_of(
            problems, [](const SourceProblem& problem) { return symbolsOf(problem).has_value(); }))
        return askWhichIsBlocked(source, problems);
    const bool alone = source.paths.size() <= 1 && problems.front().file == source.paths.value(0);
    alone ? showError(&window_, what, causeOf(problems.front())) : offerTheOthers(source, problems);
}

void BoardFiles::offerTheOthers(const BoardSource& source,
                                const std::vector<SourceProblem>& problems) {
    BoardSource others = source;
    QStringList lines;
    for (const SourceProblem& problem : problems) {
        others.skippedFiles << problem.file;
        lines << QFileInfo(problem.file).fileName() + ": " + causeOf(problem);
    }
    askToRead(
        Tr::tr("Files that cannot be read: %1.").arg(problems.size()) + "\n\n" + firstFewOf(lines),
        {{Tr::tr("Open the Others"), others}});
}

void BoardFiles::askWhichIsBlocked(const BoardSource& source,
                                   const std::vector<SourceProblem>& problems) {
    // One answer serves every file that has the same two symbols.
    const SourceProblem& first = *std::ranges::find_if(
        problems, [](const SourceProblem& problem) { return symbolsOf(problem).has_value(); });
    const Symbols symbols = symbolsOf(first).value();
    std::vector<Choice> choices;
    for (const std::string& symbol : symbols) {
        BoardSource chosen = source;
        for (const SourceProblem& problem : problems) {
            if (symbolsOf(problem) == symbols) chosen.readings[problem.file] = symbol;
        }
        const QString shown = QString::fromStdString(symbol).replace("&", "&&");
        choices.emplace_back(symbol == " " ? Tr::tr("An empty cell is blocked")
                                           : Tr::tr("“%1” is blocked").arg(shown),
                             chosen);
    }
    const QString question =
        Tr::tr("This grid has two symbols and no dot. Which one means a blocked square?");
    askToRead((QFileInfo(first.file).fileName() + "\n\n" + question).trimmed(), choices);
}

void BoardFiles::askToRead(const QString& text, const std::vector<Choice>& choices) {
    auto* box =
        new QMessageBox(QMessageBox::Question, "BitQueens", {}, QMessageBox::Cancel, &window_);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    for (const Choice& choice : choices) {
        connect(box->addButton(choice.first, QMessageBox::AcceptRole), &QPushButton::clicked, this,
                [this, source = choice.second] { session_.opened.read(source); });
    }
    // Enter must not guess.
    box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

bool BoardFiles::save() {
    return session_.document.isCopy() ? saveAs() : saveTo(session_.document.file());
}

bool BoardFiles::saveAs() {
    // A copy's own name is not suggested, as that would write over its source.
    const Document& document = session_.document;
    const QString folder =
        document.file().isEmpty() ? lastFolder() : QFileInfo(document.file()).path();
    const QString suggestion = document.isCopy() ? folder + "/queens.in" : document.file();
    const bool sparesSource = document.isCopy() && !document.file().isEmpty();
    const QString title = sparesSource
                              ? Tr::tr("Save a Copy, and Leave the Original in Its Own Form")
                              : Tr::tr("Save the Board");
    const QString file = askWhereToSave(&window_, title, suggestion, boardFilter(), "in");
    return !file.isEmpty() && saveTo(file);
}

bool BoardFiles::saveTo(const QString& file) {
    if (!reportSave(&window_, file, session_.document.save(file))) return false;
    session_.opened.noteSaved(QFileInfo(file).absoluteFilePath(), session_.document.board());
    session_.preferences.addRecentFile(file);
    return true;
}

bool BoardFiles::mayDiscard() {
    if (!session_.document.hasUnsavedWork()) return true;
    return offerToSave(&window_, Tr::tr("Save the changes to this board?"),
                       [this] { return save(); });
}

}  // namespace bitqueens
