#include "gui/export/export_dialog.h"

#include "gui/common/controls.h"
#include "gui/common/dialogs.h"
#include "gui/common/error_sentences.h"
#include "gui/common/table_format.h"
#include "gui/common/text.h"
#include "gui/documents/documents.h"
#include "gui/export/export_order.h"
#include "io/board_loader.h"
#include "io/files.h"
#include "program/step_sentences.h"

namespace bitqueens {
namespace {

/// Deals `items`, one for each opened board, into a NAME.out in `folder` for each file. A clash of
/// names is refused with a message, and the user is asked before any file is replaced.
void dealIntoAnswerFiles(QWidget* parent, const Documents& documents, const File& folder,
                         const std::vector<ExportItem>& items,
                         const std::function<void(std::vector<ExportOrder>)>& then) {
    const auto refuse = [parent](const QString& why) {
        showError(parent, Tr::tr("Nothing was written."), why);
    };
    const std::vector<SourceBoard>& boards = documents.list.boards();
    std::vector<ExportOrder> orders;
    std::vector<File> sources;
    for (std::size_t i = 0; i < boards.size(); ++i) {
        if (sources.empty() || sources.back() != boards[i].origin.file) {
            sources.push_back(boards[i].origin.file);
            orders.push_back({answerFileOf(folder, sources.back())});
        }
        orders.back().items.push_back(items.at(i));
    }
    int existing = 0;
    // A memory stick takes A.out and a.out for one file on any system.
    for (const AnswerFile& answer : planAnswerFiles(folder, sources, /*ignoreCase=*/true)) {
        std::error_code ignored;
        if (!answer.clash.empty()) return refuse(toQString(answer.clash));
        if (answer.isItsSource || equivalent(answer.path, documents.board.origin().file, ignored))
            return refuse(
                Tr::tr("The count of “%1” would replace that file.").arg(nameOf(answer.path)));
        existing += exists(answer.path, ignored) ? 1 : 0;
    }
    if (existing == 0) return then(orders);
    ask(parent,
        Tr::tr("The folder has %1 of these .out files already. Replace them?").arg(existing),
        {{QMessageBox::No}, {QMessageBox::Yes, [then, orders] { then(orders); }}});
}

constexpr double kSecondsWorthAWarning = 30;

bool isCounted(const ExportOrder& order) {
    return std::ranges::all_of(order.items, &ExportItem::counted);
}

/// The form's order, less the boards that it leaves out.
ExportOrder orderAsOneFile(const ExportForm& form) {
    ExportOrder order = form.order();
    if (form.leavesOutSlowBoards()) std::erase_if(order.items, std::not_fn(&ExportItem::counted));
    return order;
}

}  // namespace

ExportDialog::ExportDialog(ExportForm* form, HeatCache& maps, const Documents& documents,
                           FileChooser& chooser, QWidget* parent)
    : JobDialog("export", Tr::tr("Export"), chooser, parent),
      maps_(maps),
      documents_(documents),
      form_(form) {
    layOutForm(form, Tr::tr("&Export…"), [this] { askIfLong(); });
    connect(this, &QDialog::accepted, form, &ExportForm::rememberChoices);
}

void ExportDialog::askIfLong() {
    startJob([this, &maps = maps_, order = orderAsOneFile(*form_)](const Job::Run& run) {
        return [this, seconds = expectedSeconds(order, maps, run.stop())] {
            seconds > kSecondsWorthAWarning ? warnOfTheWait(seconds) : start();
        };
    });
}

void ExportDialog::warnOfTheWait(double seconds) {
    std::vector<Answer> answers{{QMessageBox::Cancel}};
    if (const auto estimate = form_->estimateInstead()) {
        answers.push_back({Tr::tr("Export an &Estimate"), [this, estimate] {
                               form_->choose(*estimate);
                               start();
                           }});
    }
    if (seconds < kHopelessSeconds)
        answers.push_back({Tr::tr("&Start Anyway"), [this] { start(); }});
    ask(this, Tr::tr("On this computer that would take %1.").arg(durationText(seconds)), answers);
}

void ExportDialog::start() {
    if (form_->wantsAnswerFiles()) {
        const auto deal = [this](const File& folder) {
            dealIntoAnswerFiles(this, documents_, folder, form_->order().items,
                                std::bind_front(&ExportDialog::startAnswerFiles, this));
        };
        return chooser().folder(this, Tr::tr("Folder for the Answers"), deal,
                                documents_.list.boards().front().origin.file.parent_path());
    }
    chooser().toWrite(this, form_->target(), [this](const File& file) {
        ExportOrder order = orderAsOneFile(*form_);
        order.file = file;
        carryOut({order}, tableFormatOf(file, form_->format()));
    });
}

void ExportDialog::startAnswerFiles(std::vector<ExportOrder> orders) {
    // Slow files come last, so that stopping leaves all the others written.
    const auto slow = std::ranges::stable_partition(orders, isCounted);
    if (form_->leavesOutSlowBoards()) orders.erase(slow.begin(), slow.end());
    filesToWrite_ = orders.size();
    if (!orders.empty()) carryOut(orders, form_->format());
}

void ExportDialog::carryOut(const std::vector<ExportOrder>& orders, Format format) {
    const File& file = orders.back().file;
    const QString notice = form_->wantsAnswerFiles()
                               ? Tr::tr("Files written to “%1”: %2.")
                                     .arg(nameOf(file.parent_path()), countText(filesToWrite_))
                               : savedText(file);
    startJob([=, this, &maps = maps_, orders = orders](const Job::Run& run) mutable -> Callback {
        const auto report = [this, &run](const std::string& board, Progress progress) {
            run.post([=, this] { showProgress(toQString(board), progress); });
        };
        const ExportWork work{maps, run.stop(), report};
        for (auto& order : orders) {
            std::error_code error = checkWritable(order.file);
            // Nothing is delivered from a run that was stopped.
            if (!error && !prepare(order, work))
                return [this, halted = order] { explainHalt(halted); };
            const auto fill = [&](std::ostream& out) { return write(order, out, format, work); };
            if (!error) error = writeWholeFile(order.file, fill);
            if (error)
                return [=, this, rest = std::vector(&order, orders.data() + orders.size())] {
                    offerRetry(rest, format, error);
                };
        }
        return [this, notice] { succeed(notice); };
    });
}

void ExportDialog::explainHalt(const ExportOrder& order) {
    const auto item = std::ranges::find_if(
        order.items, [](const ExportItem& each) { return each.halted != nullptr; });
    if (item == order.items.end()) return;
    const TypedRun& run = *item->halted;
    QString why = Tr::tr("Your program had to be stopped on board %1, so it has no count.")
                      .arg(toQString(item->row.name));
    why += ' ' + toQString(describeHalt(run.halt.value(), run, {run.board, item->rules.bit0},
                                        currentNotation()));
    if (form_->wantsSizes() && item != order.items.begin())
        why += ' ' + Tr::tr("Sizes up to %1 would work.").arg(run.board.size() - 1);
    showError(this, Tr::tr("Nothing was written."), why);
}

void ExportDialog::offerRetry(const std::vector<ExportOrder>& unwritten, Format format,
                              std::error_code error) {
    const auto writeInstead = [=, this](const File& file) {
        ExportOrder order = unwritten.front();
        order.file = file;
        carryOut({order}, tableFormatOf(file, format));
    };
    std::vector<Answer> answers{{Tr::tr("&Try Again"), [=, this] { carryOut(unwritten, format); }},
                                {QMessageBox::Cancel}};
    if (!form_->wantsAnswerFiles())
        answers.push_back({Tr::tr("Choose &Another Name"),
                           [=, this] { chooser().toWrite(this, form_->target(), writeInstead); }});
    ask(this,
        cannotSave(unwritten.front().file) + "\n\n" + describeError(error) + ' ' +
            Tr::tr("What has been counted is kept."),
        answers, QMessageBox::Warning);
}

}  // namespace bitqueens
