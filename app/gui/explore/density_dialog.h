#pragma once

#include <QDialog>
#include <QSpinBox>

#include "appearance.h"
#include "density_run.h"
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
    void exportTable(const QString& formatName, const QString& suffix, Format format);
    QString statusText() const;

    FileChooser& chooser_;
    QSpinBox* size_ = nullptr;
    QSpinBox* boards_ = nullptr;
    QSpinBox* seed_ = nullptr;
    DensityRun run_;
};

}  // namespace bitqueens
