#pragma once

#include <QDialog>

#include "job.h"
#include "session.h"
#include "worksheet.h"

class QComboBox;
class QLabel;
class QSpinBox;

namespace bitqueens {

/// Asks where the exercises come from and for which paper, then writes them. It deletes itself.
class WorksheetDialog : public QDialog {
public:
    WorksheetDialog(Session& session, QWidget* parent);

private:
    Worksheet chosenSheet() const;
    void describeChoice();
    void start();
    void setBusy(bool busy);

    std::vector<Lesson> course_;
    BitOrder bit0_;
    QWidget* form_;
    /// The seed, and then each lesson.
    QComboBox* source_;
    QSpinBox* seed_;
    QComboBox* paper_;
    QLabel* status_;
    QPushButton* saveButton_ = nullptr;
    Job job_;
};

}  // namespace bitqueens
