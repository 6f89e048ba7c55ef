#pragma once

#include <QDialog>

#include "gui/common/job.h"
#include "gui/documents/file_chooser.h"
#include "gui/export/picture_file.h"

class QComboBox;
class QFormLayout;
class QLabel;
class QProgressBar;
class QSpinBox;

namespace bitqueens {

/// Asks what to picture and in which format, shows it, then writes it. It deletes itself.
class PictureDialog : public QDialog {
public:
    /// With `inPuzzle`, no preview gives the answer away.
    PictureDialog(Picture picture, std::shared_ptr<const ExecutionIndex> index, bool inPuzzle,
                  Preferences& preferences, FileChooser& chooser, QWidget* parent);

private:
    /// A choice, worked out as far as is quick.
    struct Draft {
        /// Nothing if the choice cannot be exported; the remark then says why.
        std::optional<PictureOrder> order;
        QString remark;
        QImage preview;
    };

    void fillForm();
    void layOut();
    bool animated() const;
    PictureOrder chosenOrder() const;
    void redraft();
    Draft draftStill(const PictureOrder& order) const;
    Draft draftAnimation(PictureOrder order, Count firstCall, const AnimationRange& stretch,
                         const std::atomic<bool>& stop) const;
    void showDraft(const Draft& draft);
    void start();
    void write(const File& file, PictureOrder order);
    void setBusy(bool busy);

    // These three never change, so the job may read them.
    const Picture picture_;
    const std::shared_ptr<const ExecutionIndex> index_;
    const bool inPuzzle_;

    FileChooser& chooser_;
    std::optional<PictureOrder> order_;
    QWidget* fields_;
    QFormLayout* form_;
    QComboBox* view_;
    QComboBox* format_;
    /// In both, 0 stands for the default, which has words of its own.
    QSpinBox* firstCall_;
    QSpinBox* calls_;
    QComboBox* stepSize_;
    QLabel* preview_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* saveButton_ = nullptr;
    QPushButton* stopButton_ = nullptr;
    Job job_{[this] { setBusy(false); }};
};

}  // namespace bitqueens
