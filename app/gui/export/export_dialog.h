#pragma once

#include "gui/documents/job_dialog.h"
#include "gui/export/export_form.h"

namespace bitqueens {

/// Takes an export from its form to its files, and writes each whole or not at all.
class ExportDialog : public JobDialog {
public:
    /// It takes the form over.
    ExportDialog(ExportForm* form, HeatCache& maps, const Documents& documents,
                 FileChooser& chooser, QWidget* parent);

private:
    void askIfLong();
    void warnOfTheWait(double seconds);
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
    std::size_t filesToWrite_ = 0;
};

}  // namespace bitqueens
