#pragma once

#include <QDialog>

#include "count_export.h"
#include "file_chooser.h"
#include "stage.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QProgressBar;
class QRadioButton;
class QSpinBox;

namespace bitqueens {

/// Asks what to count and in which format, then shows the progress. It deletes itself.
class ExportDialog : public QDialog {
public:
    /// With `wholeTable`, all the opened boards are chosen to begin with.
    ExportDialog(const Stage& stage, const Documents& documents, FileChooser& chooser,
                 bool wholeTable, QWidget* parent);

private:
    void offerTableChoices();
    std::vector<CountExport::Item> chosenItems() const;
    CountExport::Item itemOnShow() const;
    void chooseFile(const FileChooser::ThenWith& then);
    void start();
    void finish(const File& file, std::error_code error);
    void setBusy(bool busy);

    const Stage& stage_;
    const Documents& documents_;
    FileChooser& chooser_;
    QWidget* form_;
    QRadioButton* thisBoard_;
    QRadioButton* wholeTable_;
    QSpinBox* first_;
    QSpinBox* last_;
    QComboBox* format_;
    QCheckBox* answerFiles_;
    QCheckBox* onlyCounted_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* exportButton_ = nullptr;
    std::size_t filesToWrite_ = 0;
    CountExport export_;
};

}  // namespace bitqueens
