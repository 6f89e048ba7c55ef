#include "answer_files.h"

#include "dialogs.h"
#include "file_names.h"
#include "tr.h"

namespace bitqueens {

void dealIntoAnswerFiles(QWidget* parent, const Documents& documents, const File& folder,
                         const std::vector<CountExport::Item>& items,
                         const std::function<void(std::vector<CountExport::Table>)>& then) {
    const auto refuse = [parent](const QString& why) {
        showError(parent, Tr::tr("Nothing was written."), why);
    };
    const std::vector<SourceBoard>& boards = documents.list.boards();
    std::vector<CountExport::Table> tables;
    std::map<std::string, File> sourceOf;
    int existing = 0;
    for (std::size_t i = 0; i < boards.size(); ++i) {
        const File& source = boards[i].origin.file;
        if (i == 0 || source != boards[i - 1].origin.file) {
            const File answer = folder / source.filename().replace_extension(".out");
            // Many file systems take A.out and a.out for one file.
            const auto [taken, isNew] = sourceOf.try_emplace(lowerCaseOf(answer), source);
            if (!isNew) {
                return refuse(Tr::tr("“%1” and “%2” would both be written to “%3”.")
                                  .arg(nameOf(taken->second), nameOf(source), nameOf(answer)));
            }
            std::error_code ignored;
            existing += exists(answer, ignored) ? 1 : 0;
            if (equivalent(answer, source, ignored) ||
                equivalent(answer, documents.board.origin().file, ignored))
                return refuse(
                    Tr::tr("The count of “%1” would replace that file.").arg(nameOf(answer)));
            tables.push_back({answer});
        }
        tables.back().items.push_back(items.at(i));
    }
    if (existing == 0) return then(tables);
    ask(parent,
        Tr::tr("The folder has %1 of these .out files already. Replace them?").arg(existing),
        {{QMessageBox::No}, {QMessageBox::Yes, [then, tables] { then(tables); }}});
}

}  // namespace bitqueens
