#pragma once

#include <QDialog>
#include <QMenu>
#include <QSpinBox>
#include <system_error>

#include "generate/density.h"
#include "gui/common/appearance.h"
#include "gui/common/job.h"
#include "gui/common/paths.h"
#include "gui/documents/file_chooser.h"
#include "gui/export/drawing.h"

namespace bitqueens {

/// The density experiment, in the background.
class DensityRun : public QObject {
    Q_OBJECT

public:
    void start(const DensityPlan& plan);
    /// The curve stays as it was last shown.
    void stop();
    /// `write` runs on another thread.
    void save(const File& file, const std::function<bool(std::ostream&)>& write);

    bool running() const { return running_; }
    Progress progress() const { return {1.0 * curve_.boards / plan_.boards, clock_.seconds()}; }
    const DensityPlan& plan() const { return plan_; }
    const DensityCurve& curve() const { return curve_; }

signals:
    void changed();
    void saved(const File& file, std::error_code error);

private:
    void show(const DensityCurve& curve, bool running);

    DensityPlan plan_;
    DensityCurve curve_;
    bool running_ = false;
    Stopwatch clock_;
    Job counting_{[this] { stop(); }};
    Job saving_;
};

/// Runs the density experiment, and charts it as it goes. Deletes itself.
class DensityDialog : public QDialog {
public:
    DensityDialog(int boardSize, FileChooser& chooser, Appearance& appearance, QWidget* parent);

private:
    QLayout* settingsRow(int size);
    QLayout* buttonRow();
    void start();
    QMenu* exportMenu();
    void exportAs(const QString& formatName, const QString& suffix);
    Drawing drawing() const;
    QString statusText() const;

    FileChooser& chooser_;
    const Appearance& appearance_;
    QSpinBox* size_ = nullptr;
    QSpinBox* boards_ = nullptr;
    QSpinBox* seed_ = nullptr;
    DensityRun run_;
};

}  // namespace bitqueens
