#pragma once

#include <QDialog>

#include "export_form.h"
#include "export_run.h"

class QLabel;
class QProgressBar;

namespace bitqueens {

/// Takes an export from its form to its file, and shows the progress. It deletes itself.
class ExportDialog : public QDialog {
public:
    /// It takes the form over.
    ExportDialog(ExportForm* form, HeatMemory& maps, const Documents& documents,
                 FileChooser& chooser, QWidget* parent);

private:
    void weigh();
    void warnOfTheWait(double seconds);
    void start();
    void startAnswerFiles(std::vector<ExportOrder> orders);
    void finish(const File& file, std::error_code error);
    void setBusy(bool busy);

    const Documents& documents_;
    FileChooser& chooser_;
    ExportForm* form_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* exportButton_ = nullptr;
    std::size_t filesToWrite_ = 0;
    ExportRun run_;
};

}  // namespace bitqueens
