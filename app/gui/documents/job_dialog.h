#pragma once

#include "gui/common/controls.h"
#include "gui/common/dialogs.h"
#include "gui/common/job.h"
#include "gui/documents/file_chooser.h"

class QProgressBar;

namespace bitqueens {

/// A dialog that has a file chosen, writes it in the background, and says how that went. It
/// deletes itself, and does not wait for a drive to do so. So the work may use only its own copies.
class JobDialog : public QDialog {
protected:
    /// Runs on another thread, and returns what is then to be done on this one.
    using Work = std::function<Callback(const Job::Run&)>;
    using Writer = std::function<std::error_code(const Job::Run&)>;

    /// The names of its parts begin with `name`.
    JobDialog(const QString& name, const QString& title, FileChooser& chooser, QWidget* parent);

    /// For a dialog that closes once its file is written: `form`, a status, progress and buttons.
    QBoxLayout* layOutForm(QWidget* form, const QString& saveText, const Callback& onSave);
    /// What the form's choices come to, and whether they can be saved.
    void setStatus(const QString& text, bool ready = true);
    void showProgress(const QString& subject, Progress progress);

    /// Has a file chosen, and runs the writer that `writerFor` makes for it.
    void save(const FileChooser::Target& target,
              const std::function<Writer(const File&)>& writerFor);
    void startJob(const Work& work);
    /// Says that the work is done, and closes a form.
    void succeed(const QString& notice);
    virtual void setBusy(bool busy);
    FileChooser& chooser() const { return chooser_; }

private:
    FileChooser& chooser_;
    QString name_;
    QString statusAtRest_;
    bool ready_ = true;
    QWidget* form_ = nullptr;
    QLabel* status_ = nullptr;
    QProgressBar* progress_ = nullptr;
    QPushButton* saveButton_ = nullptr;
    QPushButton* stopButton_ = nullptr;
    Job job_{[this] { setBusy(false); }};
};

}  // namespace bitqueens
