#pragma once

#include "gui/documents/job_dialog.h"
#include "gui/export/picture_file.h"

namespace bitqueens {

/// Asks what to picture and in which format, shows it, then writes it.
class PictureDialog : public JobDialog {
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

    bool animated() const;
    PictureOrder chosenOrder() const;
    void redraft();
    Draft draftStill(const PictureOrder& order) const;
    Draft draftAnimation(PictureOrder order, Count firstCall, const AnimationRange& range,
                         const std::atomic<bool>& stop) const;
    void showDraft(const Draft& draft);
    void start();

    // These never change, so the job may read them.
    const Picture picture_;
    const std::shared_ptr<const ExecutionIndex> index_;
    const bool inPuzzle_;
    const bool ofTrick_ = picture_.isOfTrick();

    std::optional<PictureOrder> order_;
    QFormLayout* form_ = new QFormLayout(new QWidget);
    QComboBox* view_ = new ChoiceBox;
    QComboBox* format_ = new ChoiceBox;
    /// In both, 0 stands for the default, which has words of its own.
    QSpinBox* firstCall_ = new QSpinBox;
    QSpinBox* calls_ = new QSpinBox;
    QComboBox* stepSize_ = new ChoiceBox;
    QLabel* preview_ = plainLabel();
    Job drafting_{[this] { setStatus({}, false); }};
};

}  // namespace bitqueens
