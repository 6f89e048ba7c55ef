#pragma once

#include <QDialog>
#include <QMenu>
#include <QSpinBox>

#include "appearance.h"
#include "density_run.h"
#include "drawing.h"
#include "file_chooser.h"

namespace bitqueens {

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
