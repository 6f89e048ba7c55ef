#pragma once

#include "gui/documents/job_dialog.h"
#include "gui/export/export_form.h"

class QPlainTextEdit;

namespace bitqueens {

/// Shows how an export begins, and takes it to the clipboard or to its files, each of which is
/// written whole or not at all.
class ExportDialog : public JobDialog {
public:
    /// It takes the form over.
    ExportDialog(ExportForm* form, HeatCache& maps, const Documents& documents,
                 FileChooser& chooser, QWidget* parent);

private:
    void preview();
    /// The form's order as one file, with the samples that the preview has shown.
    ExportOrder wholeOrder() const;
    void askIfLong(const Callback& then);
    void warnOfTheWait(double seconds, const Callback& then);
    void copy();
    ExportWork workFor(const Job::Run& run, HeatCache& maps);
    void start();
    void startAnswerFiles(std::vector<ExportOrder> orders);
    void carryOut(const std::vector<ExportOrder>& orders, Format format);
    void explainHalt(const ExportOrder& order);
    /// `unwritten` keeps what was worked out. Its first order is the one that failed.
    void offerRetry(const std::vector<ExportOrder>& unwritten, Format format,
                    std::error_code error);

    HeatCache& maps_;
    const Documents& documents_;
    ExportForm* form_;
    QPlainTextEdit* firstRows_;
    std::size_t filesToWrite_ = 0;
    ExportOrder previewed_;
    Job previewJob_;
};

}  // namespace bitqueens
