#pragma once

#include "generate/density.h"
#include "gui/documents/job_dialog.h"
#include "gui/export/drawing.h"

namespace bitqueens {

/// Runs the density experiment in the background, and charts it as it goes.
class DensityDialog : public JobDialog {
public:
    DensityDialog(int boardSize, FileChooser& chooser, Appearance& appearance, QWidget* parent);

private:
    QLayout* settingsRow(int size);
    QLayout* buttonRow();
    void start();
    /// The curve stays as it was last shown.
    void stop();
    void showCurve(const DensityCurve& curve, bool running);
    QMenu* exportMenu();
    void exportAs(const QString& formatName, const QString& suffix);
    Drawing drawing() const;

    const Appearance& appearance_;
    QSpinBox* size_ = nullptr;
    QSpinBox* boards_ = nullptr;
    QSpinBox* seed_ = nullptr;
    QWidget* chart_ = nullptr;
    QLabel* status_ = plainLabel({}, "muted");
    QPushButton* stop_ = nullptr;
    QPushButton* export_ = nullptr;
    DensityPlan plan_;
    DensityCurve curve_;
    Stopwatch clock_;
    Job counting_{[this] { stop(); }};
};

}  // namespace bitqueens
