#pragma once

#include <QDialog>

#include "count_export.h"
#include "session.h"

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
    ExportDialog(const Session& session, QWidget* parent, bool wholeTable = false);

private:
    void offerTableChoices();
    std::vector<CountExport::Item> chosenItems() const;
    void start();
    void setBusy(bool busy);

    const Session& session_;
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
