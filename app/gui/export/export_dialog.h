#pragma once

#include <QDialog>
#include <system_error>

#include "gui/common/job.h"
#include "gui/export/export_form.h"
#include "gui/export/export_order.h"

class QLabel;
class QProgressBar;

namespace bitqueens {

/// Carries out orders in the background, and writes each file whole or not at all.
class ExportRun : public QObject {
    Q_OBJECT

public:
    explicit ExportRun(HeatCache& maps) : maps_(maps) {}

    /// Calls `then` with about how many seconds the order would take.
    void weigh(const ExportOrder& order, const std::function<void(double)>& then);
    void start(std::vector<ExportOrder> orders, Format format);
    /// Goes on after a failure, with what was worked out; to another file, if one is given.
    void retry(const File& instead = {});
    void cancel() { job_.cancel(); }

signals:
    void progressed(const QString& board, bitqueens::Progress progress);
    /// `file` is the last that was written, or the one that could not be.
    void finished(const bitqueens::File& file, std::error_code error);
    void failed();
    /// A typed program could not be run to its end on that board.
    void halted(const QString& board);

private:
    /// For the job's thread.
    ExportWork workFor(const Job::Run& run);

    HeatCache& maps_;
    std::vector<ExportOrder> unwritten_;
    Format format_ = Format::Text;
    Job job_{[this] { emit failed(); }};
};

/// Takes an export from its form to its file, and shows the progress. It deletes itself.
class ExportDialog : public QDialog {
public:
    /// It takes the form over.
    ExportDialog(ExportForm* form, HeatCache& maps, const Documents& documents,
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
