#include "density_dialog.h"

#include <QClipboard>
#include <QGuiApplication>

#include "canvas.h"
#include "chart_painter.h"
#include "controls.h"
#include "density_table.h"
#include "dialogs.h"
#include "forms.h"
#include "numbers.h"
#include "prose_painter.h"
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
    : QDialog(parent), chooser_(chooser), appearance_(appearance) {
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
    // The box takes any size, since it would drop the second digit of one that is too large.
    size_ = add("densitySize", Tr::tr("Si&ze, up to %1").arg(kLargestDensitySize), 1, 999, size);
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

    connect(again, &QPushButton::clicked, this, &DensityDialog::start);
    connect(stop, &QPushButton::clicked, &run_, &DensityRun::stop);
    popUpOnClick(save, exportMenu());
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(&run_, &DensityRun::changed, status, [this, status, stop, save] {
        status->setText(statusText());
        stop->setEnabled(run_.running());
        save->setEnabled(run_.curve().boards > 0);
    });
    return row;
}

QMenu* DensityDialog::exportMenu() {
    auto* menu = new QMenu(this);
    const auto add = [&](const QString& name, const char* suffix) {
        menu->addAction(name, this, [=, this] { exportAs(name, suffix); })->setObjectName(suffix);
    };
    menu->addAction(Tr::tr("Copy the chart"), this,
                    [this] {
                        QGuiApplication::clipboard()->setImage(imageOf(drawing()));
                        showNotice(this, Tr::tr("Copied the picture."));
                    })
        ->setObjectName("copyChart");
    for (const char* suffix : {"png", "svg", "pdf"})
        add(Tr::tr("The chart as %1").arg(QString(suffix).toUpper()), suffix);
    menu->addSeparator();
    add(Tr::tr("CSV, for a spreadsheet"), "csv");
    add("JSON", "json");
    add("Markdown", "md");
    add(Tr::tr("Plain text"), "txt");
    return menu;
}

void DensityDialog::start() {
    if (size_->value() > kLargestDensitySize) {
        showNotice(this, Tr::tr("The largest size is %1, since every board is counted exactly.")
                             .arg(kLargestDensitySize));
        const QSignalBlocker quiet(size_);
        size_->setValue(kLargestDensitySize);
    }
    run_.start({size_->value(), boards_->value(), kStepPercent, static_cast<Seed>(seed_->value())});
}

Drawing DensityDialog::drawing() const {
    static constexpr int kMargin = 20;
    static constexpr int kCaptionHeight = 60;
    Theme theme = appearance_.theme();
    theme.unit = 1;
    const DensityCurve& curve = run_.curve();
    const Prose caption{{Tr::tr("%1×%1, with %2 random boards for each point (seed %3)")
                             .arg(curve.size)
                             .arg(countText(curve.boards))
                             .arg(run_.plan().seed),
                         true},
                        {densityText(curve)}};
    const QRectF chart({kMargin, kMargin + kCaptionHeight}, kChartDesignSize);
    return {windowTitle(), QSize(qRound(chart.right()) + kMargin, qRound(chart.bottom()) + kMargin),
            theme.panel, [=, planned = run_.plan().boards](QPainter& painter) {
                paintProse(painter, {kMargin, kMargin / 2.0, chart.width(), kCaptionHeight},
                           caption, theme);
                paintDensityChart(painter, chart, curve, planned, theme);
            }};
}

void DensityDialog::exportAs(const QString& formatName, const QString& suffix) {
    const QStringList suffixes =
        tableSuffixes(suffix) + QStringList(kPictureSuffixes.begin(), kPictureSuffixes.end());
    const auto save = [this](const File& file) {
        run_.save(file, [file, chart = drawing(), curve = run_.curve()](std::ostream& out) {
            if (const auto format = pictureFormatOf(nameOf(file))) {
                const QByteArray bytes = bytesOf(chart, *format);
                out.write(bytes.constData(), bytes.size());
                return !bytes.isEmpty();
            }
            writeDensity(out, {&curve, 1}, formatOf(file));
            return true;
        });
    };
    chooser_.toWrite(this, {windowTitle(), "density." + suffix, formatName, suffixes}, save);
}

QString DensityDialog::statusText() const {
    QString counted = Tr::tr("Boards counted for each point: %1 of %2.")
                          .arg(countText(run_.curve().boards), countText(run_.plan().boards));
    if (const auto left = run_.progress().secondsLeft(); left && run_.running())
        counted += ' ' + Tr::tr("Time left: %1.").arg(durationText(*left));
    return counted + '\n' + densityText(run_.curve());
}

}  // namespace bitqueens
