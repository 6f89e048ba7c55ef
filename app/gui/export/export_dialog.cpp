#include "gui/export/export_dialog.h"

#include <QDialogButtonBox>
#include <QProgressBar>
#include <QWidget>

#include "gui/common/controls.h"
#include "gui/common/dialogs.h"
#include "gui/common/error_sentences.h"
#include "gui/common/table_format.h"
#include "gui/common/text.h"
#include "gui/documents/documents.h"
#include "gui/export/export_order.h"
#include "io/board_loader.h"
#include "io/files.h"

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

QString firstUncounted(const ExportOrder& order) {
    const auto item = std::ranges::find(order.items, false, &ExportItem::counted);
    return item == order.items.end() ? QString() : QString::fromStdString(item->row.name);
}

}  // namespace

void ExportRun::weigh(const ExportOrder& order, const std::function<void(double)>& then) {
    job_.start([this, order, then](const Job::Run& run) {
        run.post([then, seconds = expectedSeconds(order, maps_, run.stop())] { then(seconds); });
    });
}

void ExportRun::start(std::vector<ExportOrder> orders, Format format) {
    format_ = format;
    job_.start([this, orders = std::move(orders), format](const Job::Run& run) mutable {
        const ExportWork work = workFor(run);
        for (auto order = orders.begin(); order != orders.end(); ++order) {
            std::error_code error = checkWritable(order->file);
            // Nothing is delivered from a run that was stopped.
            if (!error && !prepare(*order, work))
                return run.post([this, board = firstUncounted(*order)] { emit halted(board); });
            const auto fill = [&](std::ostream& out) { return write(*order, out, format, work); };
            if (!error) error = writeWholeFile(order->file, fill);
            if (!error && order + 1 != orders.end()) continue;
            return run.post([this, rest = std::vector(order, orders.end()), error] {
                unwritten_ = rest;
                emit finished(rest.front().file, error);
            });
        }
    });
}

void ExportRun::retry(const File& instead) {
    if (!instead.empty()) unwritten_.front().file = instead;
    start(std::exchange(unwritten_, {}),
          instead.empty() ? format_ : tableFormatOf(instead, format_));
}

ExportWork ExportRun::workFor(const Job::Run& run) {
    const auto report = [this, &run](const std::string& board, Progress progress) {
        run.post([this, name = QString::fromStdString(board), progress] {
            emit progressed(name, progress);
        });
    };
    return {maps_, run.stop(), report};
}

namespace {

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

ExportDialog::ExportDialog(ExportForm* form, HeatMemory& maps, const Documents& documents,
                           FileChooser& chooser, QWidget* parent)
    : QDialog(parent),
      documents_(documents),
      chooser_(chooser),
      form_(form),
      status_(plainLabel({}, "muted")),
      progress_(new QProgressBar),
      run_(maps) {
    setWindowTitle(Tr::tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    exportButton_ = buttons->addButton(Tr::tr("&Export…"), QDialogButtonBox::AcceptRole);
    exportButton_->setDefault(true);
    progress_->setTextVisible(false);
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{form_, status_, progress_, buttons})
        column->addWidget(part);
    column->setSizeConstraint(QLayout::SetFixedSize);
    setBusy(false);

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::weigh);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, &run_, &ExportRun::cancel);
    connect(&run_, &ExportRun::progressed, this, [this](const QString& board, Progress progress) {
        status_->setText(board + ": " + progressText(progress));
        progress_->setValue(static_cast<int>(progress.share * 100));
    });
    connect(&run_, &ExportRun::finished, this, &ExportDialog::finish);
    connect(&run_, &ExportRun::halted, this, [this](const QString& board) {
        setBusy(false);
        showError(
            this, Tr::tr("Nothing was written."),
            Tr::tr("Your program had to be stopped on board %1, so it has no count.").arg(board));
    });
    connect(&run_, &ExportRun::failed, this, [this] { setBusy(false); });
}

void ExportDialog::weigh() {
    run_.weigh(orderAsOneFile(*form_), [this](double seconds) {
        seconds > kSecondsWorthAWarning ? warnOfTheWait(seconds) : start();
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
        return chooser_.folder(this, Tr::tr("Folder for the Answers"), deal,
                               documents_.list.boards().front().origin.file.parent_path());
    }
    chooser_.toWrite(this, form_->target(), [this](const File& file) {
        ExportOrder order = orderAsOneFile(*form_);
        order.file = file;
        run_.start({std::move(order)}, tableFormatOf(file, form_->format()));
        setBusy(true);
    });
}

void ExportDialog::startAnswerFiles(std::vector<ExportOrder> orders) {
    // Slow files come last, so that stopping leaves all the others written.
    const auto slow = std::ranges::stable_partition(orders, isCounted);
    if (form_->leavesOutSlowBoards()) orders.erase(slow.begin(), slow.end());
    filesToWrite_ = orders.size();
    setBusy(!orders.empty());
    run_.start(std::move(orders), form_->format());
}

void ExportDialog::finish(const File& file, std::error_code error) {
    setBusy(false);
    if (!error) {
        showNotice(parentWidget(),
                   form_->wantsAnswerFiles()
                       ? Tr::tr("Files written to “%1”: %2.")
                             .arg(nameOf(file.parent_path()), countText(filesToWrite_))
                       : Tr::tr("Saved “%1”.").arg(nameOf(file)));
        return accept();
    }
    const auto retry = [this](const File& instead) {
        run_.retry(instead);
        setBusy(true);
    };
    std::vector<Answer> answers{{Tr::tr("&Try Again"), [retry] { retry({}); }},
                                {QMessageBox::Cancel}};
    if (!form_->wantsAnswerFiles())
        answers.push_back({Tr::tr("Choose &Another Name"),
                           [this, retry] { chooser_.toWrite(this, form_->target(), retry); }});
    ask(this,
        cannotSave(file) + "\n\n" + describeError(error) + ' ' +
            Tr::tr("What has been counted is kept."),
        answers, QMessageBox::Warning);
}

void ExportDialog::setBusy(bool busy) {
    const bool wasBusy = !form_->isEnabled();
    form_->setEnabled(!busy);
    exportButton_->setEnabled(!busy);
    // The keyboard has moved on to Cancel, which Enter would press.
    if (wasBusy && !busy) exportButton_->setFocus();
    status_->setText(Tr::tr("counting…"));
    status_->setVisible(busy);
    progress_->setVisible(busy);
}

}  // namespace bitqueens
