#pragma once

#include <QDialog>

#include "count_export.h"
#include "document.h"

class QComboBox;
class QLabel;
class QProgressBar;
class QRadioButton;
class QSpinBox;

namespace bitqueens {

/// Asks what to count and in which format, then shows the progress. It deletes itself.
class ExportDialog : public QDialog {
public:
    ExportDialog(const Document& document, QWidget* parent);

private:
    std::vector<CountRow> chosenRows() const;
    void start();
    void setBusy(bool busy);

    Board board_;
    QString name_;
    QString file_;
    QWidget* form_;
    QRadioButton* thisBoard_;
    QSpinBox* first_;
    QSpinBox* last_;
    QComboBox* format_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* exportButton_ = nullptr;
    CountExport export_;
};

}  // namespace bitqueens
