#pragma once

#include <QDialog>

#include "gui/common/job.h"
#include "gui/documents/file_chooser.h"
#include "gui/export/worksheet.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace bitqueens {

/// Asks where the exercises come from and for which paper, then writes them. It deletes itself.
class WorksheetDialog : public QDialog {
public:
    /// `chosen` is the lesson to start with, or -1 for random boards.
    WorksheetDialog(std::vector<Lesson> course, int chosen, BitOrder bit0, FileChooser& chooser,
                    QWidget* parent);

private:
    Worksheet chosenSheet() const;
    void describeChoice();
    void start(const File& file);
    void setBusy(bool busy);

    std::vector<Lesson> course_;
    BitOrder bit0_;
    QWidget* form_;
    /// The seed, and then each lesson.
    QComboBox* source_;
    QSpinBox* seed_;
    QComboBox* paper_;
    QCheckBox* writing_;
    QLabel* status_;
    QLabel* preview_;
    QPushButton* saveButton_ = nullptr;
    Job job_{[this] { setBusy(false); }};
};

}  // namespace bitqueens
