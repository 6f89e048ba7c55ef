#include "export_dialog.h"

#include <QDialogButtonBox>
#include <QProgressBar>

#include "answer_files.h"
#include "controls.h"
#include "dialogs.h"
#include "error_sentences.h"
#include "forms.h"
#include "numbers.h"
#include "table_format.h"
#include "tr.h"

namespace bitqueens {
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
