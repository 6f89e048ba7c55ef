
#include <QClipboard>
#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QPainter>
#include <algorithm>
#include <cmath>
#include <sstream>

#include "generate/density.h"
#include "gui/common/canvas.h"
#include "gui/common/controls.h"
#include "gui/common/dialogs.h"
#include "gui/common/prose.h"
#include "gui/common/shapes.h"
#include "gui/common/table_format.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/documents/job_dialog.h"
#include "gui/export/drawing.h"
#include "gui/modes/explore/explore.h"
#include "io/files.h"
#include "io/tables.h"

namespace bitqueens {
namespace {

inline constexpr QSizeF kChartDesignSize{860, 440};

constexpr double kTypeSize = 14;
constexpr double kLineHeight = 22;
constexpr double kSideMargin = 112;

/// The two differ in line and in mark, not only in colour.
struct Series {
    QString name;
    QColor color;
    Qt::PenStyle line;
    bool roundMarks;
};

/// Powers of ten.
struct LogScale {
    int lowest;
    int highest;

    double heightOf(double power) const { return (power - lowest) / (highest - lowest); }
};

LogScale scaleFor(const DensityCurve& curve, int plannedBoards) {
    const double most = curve.points.empty() ? 0 : curve.meanSolutions(curve.points.front());
    const auto powerAbove = [](double value) { return qCeil(std::log10(std::max(value, 1.0))); };
    return {-powerAbove(plannedBoards), std::max(1, powerAbove(most))};
}

QString powerText(int power) {
    const double value = std::pow(10, power);
    return power < 0 ? QString::number(value, 'f', -power) : countText(qRound64(value));
}

QString percentText(int percent) {
    return QString::number(percent) + '%';
}

/// Draws in the design's pixels.
class Chart {
public:
    Chart(QPainter& painter, QSizeF size, const Theme& theme)
        : painter_(painter),
          theme_(theme),
          size_(size),
          plot_(QRectF({}, size).adjusted(kSideMargin, 46, 30 - kSideMargin, -56)) {}

    void drawAxes(LogScale scale) const {
        drawBox(painter_, plot_, 0, theme_.panel, QPen(theme_.faint, 1));
        for (int percent = 0; percent <= 100; percent += 10) {
            const QPointF foot = at(percent, 0);
            drawLine(foot, at(percent, 1), theme_.border);
            write(foot + QPointF(0, 15), percentText(percent), Qt::AlignHCenter, theme_.muted);
        }
        for (int power = scale.lowest; power <= scale.highest; ++power) {
            const double height = scale.heightOf(power);
            drawLine(at(0, height), at(100, height), theme_.border);
            write(at(0, height) - QPointF(8, 0), powerText(power), Qt::AlignRight, theme_.muted);
        }
        for (int percent = 0; percent <= 100; percent += 25) {
            const QPointF edge = at(100, percent / 100.0);
            drawLine(edge, edge + QPointF(5, 0), theme_.faint);
            write(edge + QPointF(9, 0), percentText(percent), Qt::AlignLeft, theme_.muted);
        }
        write({plot_.center().x(), size_.height() - 14}, Tr::tr("Squares blocked"),
              Qt::AlignHCenter, theme_.ink);
        writeUpright(12, Tr::tr("Mean number of solutions (log scale)"));
        writeUpright(size_.width() - 12, Tr::tr("Boards with a solution"));
    }

    /// Each stands on the side of its own axis.
    void drawLegend(const Series& left, const Series& right) const {
        constexpr double kMiddle = 16;
        constexpr double kSample = 54;
        const auto sample = [&](const Series& series, double x) {
            painter_.setPen(penOf(series));
            painter_.drawLine(QLineF(x, kMiddle, x + kSample, kMiddle));
            drawMark(series, {x + kSample / 2, kMiddle});
        };
        sample(left, plot_.left());
        write({plot_.left() + kSample + 8, kMiddle}, left.name, Qt::AlignLeft, theme_.ink);
        sample(right, plot_.right() - kSample);
        write({plot_.right() - kSample - 8, kMiddle}, right.name, Qt::AlignRight, theme_.ink);
    }

    void drawSeries(const Series& series, const QPolygonF& points) const {
        painter_.setPen(penOf(series));
        painter_.drawPolyline(points);
        for (const QPointF& point : points) drawMark(series, point);
    }

    QPointF at(int percent, double height) const {
        return {plot_.left() + plot_.width() * percent / 100,
                plot_.bottom() - plot_.height() * height};
    }

private:
    static QPen penOf(const Series& series) {
        return {series.color, 2.2, series.line, Qt::FlatCap};
    }

    void drawMark(const Series& series, QPointF centre) const {
        const QRectF mark(centre - QPointF(3.5, 3.5), QSizeF(7, 7));
        drawBox(painter_, mark, series.roundMarks ? 3.5 : 0,
                series.roundMarks ? series.color : theme_.panel, QPen(series.color, 1.6));
    }

    void drawLine(QPointF from, QPointF to, const QColor& color) const {
        painter_.setPen(QPen(color, 1));
        painter_.drawLine(from, to);
    }

    /// `side` is the part of the text that stands at `anchor`.
    void write(QPointF anchor, const QString& text, Qt::Alignment side, const QColor& color) const {
        const double before = side == Qt::AlignLeft ? 0 : side == Qt::AlignRight ? 1 : 0.5;
        const QRectF room(anchor - QPointF(before * size_.width(), kLineHeight / 2),
                          QSizeF(size_.width(), kLineHeight));
        drawText(painter_, room, text, Theme::sans(kTypeSize), color, side | Qt::AlignVCenter);
    }

    void writeUpright(double x, const QString& text) const {
        painter_.save();
        painter_.translate(x, plot_.center().y());
        painter_.rotate(-90);
        write({}, text, Qt::AlignHCenter, theme_.ink);
        painter_.restore();
    }

    QPainter& painter_;
    const Theme& theme_;
    QSizeF size_;
    QRectF plot_;
};

/// The mean count, on a log scale, and the share of solvable boards, against the share blocked.
/// `plannedBoards` fixes the foot of the log scale, so that it holds still while the curve fills
/// in.
void paintDensityChart(QPainter& painter, const QRectF& area, const DensityCurve& curve,
                       int plannedBoards, const Theme& theme) {
    const double unit = std::min(area.width() / kChartDesignSize.width(),
                                 area.height() / kChartDesignSize.height());
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(unit, unit);
    const Chart chart(painter, area.size() / unit, theme);
    const LogScale scale = scaleFor(curve, plannedBoards);
    const Series mean{Tr::tr("Mean solutions (left axis)"), theme.row, Qt::SolidLine, true};
    const Series solvable{Tr::tr("Solvable boards (right axis)"), theme.ld, Qt::DashLine, false};

    QPolygonF means;
    QPolygonF shares;
    for (const DensityPoint& point : curve.points) {
        shares << chart.at(point.percentBlocked, curve.shareSolvable(point));
        // Zero has no place on a log scale.
        if (point.solutions == 0) continue;
        const double power = std::log10(curve.meanSolutions(point));
        means << chart.at(point.percentBlocked, scale.heightOf(power));
    }
    chart.drawAxes(scale);
    chart.drawLegend(mean, solvable);
    chart.drawSeries(solvable, shares);
    chart.drawSeries(mean, means);
    painter.restore();
}

/// What the chart shows, in a sentence. Empty before the first round.
QString densityText(const DensityCurve& curve) {
    if (curve.boards == 0) return {};
    const auto drop = std::ranges::find_if(
        curve.points, [&](const DensityPoint& point) { return curve.shareSolvable(point) < 0.5; });
    if (drop == curve.points.begin()) return Tr::tr("No board of this size has a solution.");
    return Tr::tr("From %1 blocked, most boards have no solution.")
        .arg(percentText(drop->percentBlocked));
}

/// Small boards finish rounds far faster than a chart can be drawn.
constexpr std::chrono::milliseconds kBetweenUpdates{50};

constexpr int kFirstBoards = 1000;
constexpr int kStepPercent = 2;
/// The dialog starts by itself, so it starts with a size that is soon done.
constexpr int kLargestFirstSize = 12;

/// Runs the density experiment in the background, and charts it as it goes.
class DensityDialog : public JobDialog {
public:
    DensityDialog(int boardSize, FileChooser& chooser, Appearance& appearance, QWidget* parent)
        : JobDialog("density", Tr::tr("Density Experiment"), chooser, parent),
          appearance_(appearance) {
        chart_ = new Canvas(appearance, Tr::tr("Chart of solutions against squares blocked"),
                            [this](QPainter& painter, const QRectF& area, const Theme& theme) {
                                paintDensityChart(painter, area, curve_, plan_.boards, theme);
                            });
        chart_->setObjectName("densityChart");
        chart_->setMinimumSize((kChartDesignSize * 0.55).toSize());

        layOutForShow(*this, {940, 640}, appearance,
                      {plainLabel(Tr::tr("How many random blocks can a board take?"), "figure"),
                       settingsRow(std::min(boardSize, kLargestFirstSize)),
                       {chart_, 1},
                       buttonRow()});

        connect(this, &QDialog::finished, &counting_, &Job::cancel);
        start();
    }

private:
    QLayout* settingsRow(int size) {
        auto* row = new QHBoxLayout;
        const auto add = [&](const char* name, const QString& text, int least, int most,
                             int value) {
            QSpinBox* box = numberBox(name, text, least, most, value);
            row->addWidget(labelFor(box, text));
            row->addWidget(box);
            connect(box, &QSpinBox::valueChanged, this, &DensityDialog::start);
            return box;
        };
        // The box takes any size, since it would drop the second digit of one that is too large.
        size_ =
            add("densitySize", Tr::tr("Si&ze, up to %1").arg(kLargestDensitySize), 1, 999, size);
        boards_ = add("densityBoards", Tr::tr("&Boards for each point"), 1, kMostDensityBoards,
                      kFirstBoards);
        boards_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
        seed_ = add("densitySeed", Tr::tr("See&d"), 0, kLargestTypedSeed, 1);
        row->addStretch();
        return row;
    }

    QLayout* buttonRow() {
        status_->setObjectName("densityStatus");
        QPushButton* again = namedButton("densityAgain", Tr::tr("&Run again"), [this] { start(); });
        stop_ = namedButton("densityStop", Tr::tr("&Stop"), [this] { stop(); });
        export_ = namedButton("densityExport", Tr::tr("&Export…"));
        popUpOnClick(export_, exportMenu());
        QPushButton* close = namedButton("densityClose", Tr::tr("&Close"), [this] { reject(); });
        return hbox({{status_, 1}, again, stop_, export_, close});
    }

    void start() {
        if (size_->value() > kLargestDensitySize) {
            showNotice(this, Tr::tr("The largest size is %1, since every board is counted exactly.")
                                 .arg(kLargestDensitySize));
            const QSignalBlocker quiet(size_);
            size_->setValue(kLargestDensitySize);
        }
        plan_ = {size_->value(), boards_->value(), kStepPercent, static_cast<Seed>(seed_->value())};
        clock_ = {};
        counting_.start([this, plan = plan_](const Job::Run& run) {
            QDeadlineTimer quiet;
            const auto report = [&](const DensityCurve& curve) {
                if (!quiet.hasExpired()) return;
                quiet.setRemainingTime(kBetweenUpdates);
                run.post([this, curve] { showCurve(curve, true); });
            };
            const DensityCurve curve =
                measureDensity(plan, {.stop = run.stop(), .onRound = report});
            run.post([this, curve] { showCurve(curve, false); });
        });
        showCurve({.size = plan_.size}, true);
    }

    /// The curve stays as it was last shown.
    void stop() {
        counting_.cancel();
        showCurve(curve_, false);
    }

    void showCurve(const DensityCurve& curve, bool running) {
        curve_ = curve;
        QString counted = Tr::tr("Boards counted for each point: %1 of %2.")
                              .arg(countText(curve.boards), countText(plan_.boards));
        const Progress progress{1.0 * curve.boards / plan_.boards, clock_.seconds()};
        if (const auto left = progress.secondsLeft(); left && running)
            counted += ' ' + Tr::tr("Time left: %1.").arg(durationText(*left));
        status_->setText(counted + '\n' + densityText(curve));
        stop_->setEnabled(running);
        export_->setEnabled(curve.boards > 0);
        chart_->setAccessibleDescription(densityText(curve));
        chart_->update();
    }

    QMenu* exportMenu() {
        auto* menu = new QMenu(this);
        const auto add = [&](const QString& name, const char* suffix) {
            menu->addAction(name, this, [=, this] { exportAs(name, suffix); })
                ->setObjectName(suffix);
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

    void exportAs(const QString& formatName, const QString& suffix) {
        const QStringList suffixes =
            tableSuffixes(suffix) + QStringList(kPictureSuffixes.begin(), kPictureSuffixes.end());
        save({windowTitle(), "density." + suffix, formatName, suffixes}, [this](const File& file) {
            return [file, chart = drawing(), curve = curve_](const Job::Run& run) {
                if (const auto format = pictureFormatOf(nameOf(file)))
                    return writeBytes(bytesOf(chart, *format), file, *run.stop());
                std::ostringstream table;
                writeDensity(table, {&curve, 1}, formatOf(file));
                return writeWholeFile(file, table.str(), run.stop());
            };
        });
    }

    Drawing drawing() const {
        static constexpr int kMargin = 20;
        static constexpr int kCaptionHeight = 60;
        Theme theme = appearance_.theme();
        theme.unit = 1;
        const DensityCurve& curve = curve_;
        const Prose caption{{Tr::tr("%1×%1, with %2 random boards for each point (seed %3)")
                                 .arg(curve.size)
                                 .arg(countText(curve.boards))
                                 .arg(plan_.seed),
                             true},
                            {densityText(curve)}};
        const QRectF chart({kMargin, kMargin + kCaptionHeight}, kChartDesignSize);
        return {windowTitle(),
                QSize(qRound(chart.right()) + kMargin, qRound(chart.bottom()) + kMargin),
                theme.panel, [=, planned = plan_.boards](QPainter& painter) {
                    paintProse(painter, {kMargin, kMargin / 2.0, chart.width(), kCaptionHeight},
                               caption, theme);
                    paintDensityChart(painter, chart, curve, planned, theme);
                }};
    }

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

}  // namespace

void openDensityExperiment(int boardSize, FileChooser& chooser, Appearance& appearance,
                           QWidget* parent) {
    (new DensityDialog(boardSize, chooser, appearance, parent))->open();
}

}  // namespace bitqueens
