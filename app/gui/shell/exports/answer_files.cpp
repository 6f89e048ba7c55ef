#include "answer_files.h"

#include "dialogs.h"
#include "file_names.h"
#include "tr.h"

namespace bitqueens {

void dealIntoAnswerFiles(QWidget* parent, const Documents& documents, const File& folder,
                         const std::vector<ExportItem>& items,
                         const std::function<void(std::vector<ExportOrder>)>& then) {
    const auto refuse = [parent](const QString& why) {
        showError(parent, Tr::tr("Nothing was written."), why);
    };
    const std::vector<SourceBoard>& boards = documents.list.boards();
    std::vector<ExportOrder> orders;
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
            orders.push_back({answer});
        }
        orders.back().items.push_back(items.at(i));
    }
    if (existing == 0) return then(orders);
    ask(parent,
        Tr::tr("The folder has %1 of these .out files already. Replace them?").arg(existing),
        {{QMessageBox::No}, {QMessageBox::Yes, [then, orders] { then(orders); }}});
}

}  // namespace bitqueens
