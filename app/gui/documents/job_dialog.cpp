#include "gui/documents/job_dialog.h"

#include <QDialogButtonBox>
#include <QProgressBar>

#include "gui/common/error_sentences.h"
#include "gui/common/text.h"

namespace bitqueens {

JobDialog::JobDialog(const QString& name, const QString& title, FileChooser& chooser,
                     QWidget* parent)
    : QDialog(parent), chooser_(chooser), name_(name) {
    setObjectName(name + "Dialog");
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    connect(this, &QDialog::rejected, &job_, &Job::cancel);
}

QBoxLayout* JobDialog::layOutForm(QWidget* form, const QString& saveText, const Callback& onSave) {
    form_ = form;
    status_ = plainLabel({}, "muted");
    status_->setObjectName(name_ + "Status");
    status_->setWordWrap(true);
    progress_ = new QProgressBar;
    progress_->setAccessibleName(Tr::tr("Progress of the export"));
    progress_->setTextVisible(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    saveButton_ = buttons->addButton(saveText, QDialogButtonBox::AcceptRole);
    saveButton_->setObjectName(name_ + "Save");
    stopButton_ = buttons->addButton(Tr::tr("&Stop"), QDialogButtonBox::ActionRole);
    stopButton_->setObjectName(name_ + "Stop");
    connect(buttons, &QDialogButtonBox::accepted, this, onSave);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(stopButton_, &QPushButton::clicked, this, [this] {
        job_.cancel();
        setBusy(false);
    });
    QBoxLayout* column = vbox({form, status_, progress_, kStretch, buttons});
    setLayout(hbox({column}));
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    saveButton_->setDefault(true);
    JobDialog::setBusy(false);
    return column;
}

void JobDialog::setStatus(const QString& text, bool ready) {
    statusAtRest_ = text;
    ready_ = ready;
    setBusy(false);
}

void JobDialog::showProgress(const QString& subject, Progress progress) {
    status_->setText((subject.isEmpty() ? subject : subject + ": ") + progressText(progress));
    progress_->setValue(static_cast<int>(progress.share * 100));
}

void JobDialog::save(const FileChooser::Target& target,
                     const std::function<Writer(const File&)>& writerFor) {
    chooser_.toWrite(this, target, [this, writerFor](const File& file) {
        startJob([this, file, writer = writerFor(file)](const Job::Run& run) {
            return [this, file, error = writer(run)] {
                if (error) return showError(this, cannotSave(file), describeError(error));
                succeed(savedText(file));
            };
        });
    });
}

void JobDialog::startJob(const Work& work) {
    setBusy(true);
    job_.startUnwaited([this, work](const Job::Run& run) {
        run.post([this, then = work(run)] {
            setBusy(false);
            then();
        });
    });
}

void JobDialog::succeed(const QString& notice) {
    showNotice(form_ != nullptr ? parentWidget() : this, notice);
    if (form_ != nullptr) accept();
}

void JobDialog::setBusy(bool busy) {
    if (form_ == nullptr) return;
    const bool wasBusy = !form_->isEnabled();
    form_->setEnabled(!busy);
    saveButton_->setEnabled(!busy && ready_);
    // Else the keyboard would move on to Cancel, which Enter would press.
    if (wasBusy && !busy) saveButton_->setFocus();
    stopButton_->setVisible(busy);
    if (busy) stopButton_->setFocus();
    status_->setText(busy ? Tr::tr("Preparing…") : statusAtRest_);
    status_->setHidden(status_->text().isEmpty());
    progress_->setValue(0);
    progress_->setVisible(busy);
}

}  // namespace bitqueens
