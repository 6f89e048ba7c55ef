#include "density_dialog.h"

#include <QFileInfo>
#include <QMenu>

#include "canvas.h"
#include "chart_painter.h"
#include "controls.h"
#include "dialogs.h"
#include "forms.h"
#include "numbers.h"
#include "table_format.h"
#include "tr.h"

namespace bitqueens {
namespace {

constexpr int kFirstBoards = 1000;
constexpr int kStepPercent = 2;
/// The dialog starts by itself, so it starts with a size that is soon done.
constexpr int kLargestFirstSize = 12;

}  // namespace

DensityDialog::DensityDialog(int boardSize, FileChooser& chooser, Appearance& appearance,
                             QWidget* parent)
    : QDialog(parent), chooser_(chooser) {
    setObjectName("densityDialog");
    setWindowTitle(Tr::tr("Density Experiment"));
    setAttribute(Qt::WA_DeleteOnClose);

    auto* chart =
        new Canvas(appearance, Tr::tr("Chart of solutions against squares blocked"),
                   [this](QPainter& painter, const QRectF& area, const Theme& theme) {
                       paintDensityChart(painter, area, run_.curve(), run_.plan().boards, theme);
                   });
    chart->setObjectName("densityChart");
    chart->setMinimumSize((kChartDesignSize * 0.55).toSize());

    QVBoxLayout* column = layOutForShow(*this, {940, 640}, appearance);
    column->addWidget(plainLabel(Tr::tr("How many random blocks can a board take?"), "figure"));
    column->addLayout(settingsRow(std::min(boardSize, kLargestFirstSize)));
    column->addWidget(chart, 1);
    column->addLayout(buttonRow());

    connect(this, &QDialog::finished, &run_, &DensityRun::stop);
    connect(&run_, &DensityRun::saved, this, [this](const File& file, std::error_code error) {
        // This dialog stays open, and would hide a notice on the window behind it.
        if (error) {
            reportSave(this, file, error);
        } else {
            showNotice(this, Tr::tr("Saved “%1”.").arg(nameOf(file)));
        }
    });
    connect(&run_, &DensityRun::changed, chart, [this, chart] {
        chart->setAccessibleDescription(densityText(run_.curve()));
        chart->update();
    });
    start();
}

QLayout* DensityDialog::settingsRow(int size) {
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& text, int least, int most, int value) {
        QSpinBox* box = numberBox(name, text, least, most, value);
        QLabel* label = plainLabel(text, "muted");
        label->setBuddy(box);
        row->addWidget(label);
        row->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this, &DensityDialog::start);
        return box;
    };
    size_ = add("densitySize", Tr::tr("Si&ze"), 1, kLargestDensitySize, size);
    boards_ =
        add("densityBoards", Tr::tr("&Boards for each point"), 1, kMostDensityBoards, kFirstBoards);
    boards_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    seed_ = add("densitySeed", Tr::tr("See&d"), 0, kLargestTypedSeed, 1);
    row->addStretch();
    return row;
}

QLayout* DensityDialog::buttonRow() {
    auto* row = new QHBoxLayout;
    QLabel* status = plainLabel({}, "muted");
    status->setObjectName("densityStatus");
    row->addWidget(status, 1);
    QPushButton* again = namedButton("densityAgain", Tr::tr("&Run again"));
    QPushButton* stop = namedButton("densityStop", Tr::tr("&Stop"));
    QPushButton* save = namedButton("densityExport", Tr::tr("&Export…"));
    QPushButton* close = namedButton("densityClose", Tr::tr("&Close"));
    for (QPushButton* button : {again, stop, save, close}) row->addWidget(button);

    auto* formats = new QMenu(save);
    const auto addFormat = [&](const QString& name, const char* suffix, Format format) {
        QAction* action =
            formats->addAction(name, this, [=, this] { exportTable(name, suffix, format); });
        action->setObjectName(suffix);
    };
    addFormat(Tr::tr("CSV, for a spreadsheet"), "csv", Format::Csv);
    addFormat("JSON", "json", Format::Json);
    addFormat("Markdown", "md", Format::Markdown);
    addFormat(Tr::tr("Plain text"), "txt", Format::Text);

    connect(again, &QPushButton::clicked, this, &DensityDialog::start);
    connect(stop, &QPushButton::clicked, &run_, &DensityRun::stop);
    popUpOnClick(save, formats);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(&run_, &DensityRun::changed, status, [this, status, stop, save] {
        status->setText(statusText());
        stop->setEnabled(run_.running());
        save->setEnabled(run_.curve().boards > 0);
    });
    return row;
}

void DensityDialog::start() {
    run_.start({size_->value(), boards_->value(), kStepPercent, static_cast<Seed>(seed_->value())});
}

void DensityDialog::exportTable(const QString& formatName, const QString& suffix, Format format) {
    chooser_.toWrite(
        this, {windowTitle(), "density." + suffix, formatName, tableSuffixes(suffix)},
        [this, format](const File& file) { run_.save(file, tableFormatOf(file, format)); });
}

QString DensityDialog::statusText() const {
    const QString counted = Tr::tr("Boards counted for each point: %1 of %2.")
                                .arg(countText(run_.curve().boards), countText(run_.plan().boards));
    return counted + '\n' + densityText(run_.curve());
}

}  // namespace bitqueens
