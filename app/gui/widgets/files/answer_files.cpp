#include "answer_files.h"

#include <QFileDialog>
#include <QMessageBox>

#include "common/dialogs.h"
#include "tr.h"

namespace bitqueens {
namespace {

QString answerFileOf(const QString& source, const QString& folder) {
    return QDir(folder).filePath(QFileInfo(source).completeBaseName() + ".out");
}

/// Why the answers cannot go into `folder`; empty if they can.
QString clashIn(const QString& folder, const std::vector<SourceBoard>& boards) {
    QHash<QString, QString> sourceOf;
    for (const SourceBoard& entry : boards) {
        const QFileInfo source(entry.file);
        const QFileInfo answer(answerFileOf(entry.file, folder));
        if (answer == source)
            return Tr::tr("The count of “%1” would replace that file.").arg(source.fileName());
        // Many file systems take A.out and a.out for one file.
        QString& taken = sourceOf[answer.fileName().toCaseFolded()];
        if (!taken.isEmpty() && taken != entry.file) {
            return Tr::tr("“%1” and “%2” would both be written to “%3”.")
                .arg(QFileInfo(taken).fileName(), source.fileName(), answer.fileName());
        }
        taken = entry.file;
    }
    return {};
}

bool mayReplace(QWidget* parent, const std::vector<CountExport::Table>& tables) {
    const auto existing = std::ranges::count_if(
        tables, [](const CountExport::Table& table) { return QFileInfo::exists(table.file); });
    return existing == 0 ||
           QMessageBox::question(
               parent, "BitQueens",
               Tr::tr("The folder has %1 of these .out files already. Replace them?").arg(existing),
               QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
}

}  // namespace

std::vector<CountExport::Table> askForAnswerFiles(QWidget* parent,
                                                  const std::vector<SourceBoard>& boards,
                                                  const std::vector<CountExport::Item>& items) {
    const QString folder = QFileDialog::getExistingDirectory(
        parent, Tr::tr("Folder for the Answers"), QFileInfo(boards.front().file).path());
    if (folder.isEmpty()) return {};
    if (const QString clash = clashIn(folder, boards); !clash.isEmpty()) {
        showError(parent, Tr::tr("Nothing was written."), clash);
        return {};
    }
    std::vector<CountExport::Table> tables;
    for (std::size_t i = 0; i < boards.size(); ++i) {
        if (i == 0 || boards[i].file != boards[i - 1].file)
            tables.push_back({answerFileOf(boards[i].file, folder)});
        tables.back().items.push_back(items.at(i));
    }
    if (!mayReplace(parent, tables)) return {};
    return tables;
}

}  // namespace bitqueens
