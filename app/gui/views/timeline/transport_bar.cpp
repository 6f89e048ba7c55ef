#include "gui/views/timeline/transport_bar.h"

#include <QKeyEvent>
#include <QPainter>
#include <QSlider>
#include <algorithm>
#include <cmath>
#include <vector>

#include "gui/common/canvas.h"
#include "gui/common/controls.h"
#include "gui/common/follow.h"
#include "gui/common/shapes.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/state/playback.h"
#include "program/execution.h"

namespace bitqueens {
namespace {

struct Timeline {
    /// For equal stretches of the known ticks, how many solutions each holds.
    std::vector<Count> solutions;
    /// Whether the search ends where the known part does.
    bool complete = false;
    /// The share of the known ticks that is behind us.
    double share = 0;
};

std::vector<Count> solutionsByStretch(const ExecutionIndex& index, int stretches) {
    std::vector<Count> solutions(stretches);
    const Tally known = index.known();
    Count before = 0;
    for (int i = 0; i < stretches && before < known.solutions; ++i) {
        // Tick c stands at c / known.ticks along the line.
        const Count upToHere = index.solutionsBefore(known.ticks * (i + 1) / stretches + 1);
        solutions[i] = upToHere - before;
        before = upToHere;
    }
    return solutions;
}

/// The line along which the handle moves.
QRectF timelineTrack(const QRectF& area, const Theme& theme) {
    const double unit = theme.unit;
    return {area.left() + 10 * unit, area.center().y() + 2 * unit, area.width() - 36 * unit,
            5 * unit};
}

void paintTimeline(QPainter& painter, const QRectF& area, const Timeline& timeline,
                   const Theme& theme) {
    const double unit = theme.unit;
    const QRectF track = timelineTrack(area, theme);
    const auto stretches = static_cast<double>(timeline.solutions.size());
    const auto most = static_cast<double>(stretches > 0 ? std::ranges::max(timeline.solutions) : 0);
    for (int i = 0; i < std::ssize(timeline.solutions); ++i) {
        if (timeline.solutions[i] == 0) continue;
        const double height = (4 + 7 * static_cast<double>(timeline.solutions[i]) / most) * unit;
        const double x =
            std::round(track.left() + track.width() * (i + 0.5) / stretches - unit / 2);
        painter.fillRect(QRectF(x, track.top() - 5 * unit - height, std::ceil(unit), height),
                         theme.solution);
    }

    drawBox(painter, track, track.height() / 2, theme.border);
    if (!timeline.complete) {
        painter.setBrush(theme.faint);
        for (int dot = 1; dot <= 3; ++dot) {
            painter.drawEllipse(QPointF(track.right() + dot * 7 * unit, track.center().y()),
                                2 * unit, 2 * unit);
        }
    }
    const QRectF behind(track.topLeft(),
                        QSizeF(track.width() * std::min(timeline.share, 1.0), track.height()));
    drawBox(painter, behind, track.height() / 2, theme.ink);
    painter.drawEllipse(QPointF(behind.right(), track.center().y()), 8 * unit, 8 * unit);
}

/// Drag it, or give it the focus and use the arrow keys, to seek.
class TimelineView : public Canvas {
public:
    TimelineView(Playback& playback, Appearance& appearance)
        : Canvas(appearance, Tr::tr("Timeline")), playback_(playback) {
        setObjectName("timeline");
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setToolTip(Tr::tr("Drag to move through the search. The marks are solutions."));
        connect(&playback, &Playback::moved, this, [this] { update(); });
        connect(&playback, &Playback::indexChanged, this, [this] {
            timeline_ = {};
            update();
        });
    }

protected:
    double largestUnit() const override { return height() / 34.0; }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        const QRectF track = timelineTrack(rect(), theme());
        seek((event->position().x() - track.left()) / track.width());
    }

    void keyPressEvent(QKeyEvent* event) override {
        const bool ours = event->key() == Qt::Key_Left || event->key() == Qt::Key_Right;
        if (!ours || !playback_.index()) return Canvas::keyPressEvent(event);
        const double stride =
            std::max(0.02, 1 / static_cast<double>(playback_.index()->known().ticks));
        seek(std::min(share(), 1.0) + (event->key() == Qt::Key_Left ? -stride : stride));
    }

private:
    void paint(QPainter& painter) override {
        const int stretches =
            static_cast<int>(timelineTrack(rect(), theme()).width() / (2 * theme().unit));
        const auto index = playback_.index();
        if (index && stretches > 0 && std::ssize(timeline_.solutions) != stretches) {
            timeline_.solutions = solutionsByStretch(*index, stretches);
        }
        timeline_.complete = !index || index->complete();
        timeline_.share = share();
        paintTimeline(painter, rect(), timeline_, theme());
    }

    double share() const {
        if (!playback_.index()) return 0;
        if (!playback_.tally()) return 1;
        return static_cast<double>(playback_.tally()->ticks) /
               static_cast<double>(std::max<Count>(playback_.index()->known().ticks, 1));
    }

    void seek(double share) {
        if (!playback_.index()) return;
        const auto calls = static_cast<double>(playback_.index()->known().ticks);
        playback_.seekTick(static_cast<Count>(std::round(std::clamp(share, 0.0, 1.0) * calls)));
    }

    Playback& playback_;
    /// Its marks are kept between frames; emptied when the index changes.
    Timeline timeline_;
};

QString speedText(int speed) {
    const double rate = Playback::stepsPerSecond(speed);
    if (std::isinf(rate)) return Tr::tr("flat out");
    return Tr::tr("%1 steps/s").arg(rate, 0, 'f', rate < 10 ? 1 : 0);
}

}  // namespace

TransportBar::TransportBar(Playback& playback, Appearance& appearance, const Commands& commands)
    : Bar("transportBar", appearance),
      playback_(playback),
      timeline_(new TimelineView(playback, appearance)),
      grid_(new QGridLayout(this)),
      tally_(plainLabel({}, "muted")) {
    QBoxLayout* buttons = hbox(
        {iconButton(commands.action("toStart"), Glyph::ToStart), buttonFor(commands.action("back")),
         playButton(commands.action("play"), appearance), buttonFor(commands.action("forward")),
         iconButton(commands.action("toEnd"), Glyph::ToEnd)},
        3);

    tally_->setObjectName("tally");
    tally_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QBoxLayout* row = hbox({buttons}, 8);
    row->addSpacing(6);
    row->addWidget(plainLabel(Tr::tr("Step by"), "muted"));
    row->addLayout(segmentsFor(commands.choice("stepSize")));
    row->addSpacing(6);
    row->addWidget(speedSlider(appearance));
    grid_->addLayout(row, 1, 0);
    grid_->addWidget(tally_, 1, 2);
    grid_->setColumnStretch(1, 1);
    grid_->setVerticalSpacing(0);
    observe(this, {appearance}, [this] {
        arrange();
        showTally();
    });
    connect(&playback, &Playback::moved, this, &TransportBar::showTally);
    connect(&playback, &Playback::indexChanged, this, &TransportBar::showTally);
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void TransportBar::arrange() {
    // In a narrow window the timeline gets a row of its own.
    const bool narrow = width() < scaled(1300);
    grid_->setContentsMargins(scaled(16), 0, scaled(16), narrow ? scaled(4) : 0);
    grid_->setHorizontalSpacing(scaled(8));
    grid_->removeWidget(timeline_);
    grid_->addWidget(timeline_, narrow ? 0 : 1, narrow ? 0 : 1, 1, narrow ? 3 : 1);
    timeline_->setFixedHeight(scaled(34));
    setFixedHeight(scaled(narrow ? 80 : 56));
}

QPushButton* TransportBar::playButton(QAction* action, Appearance& appearance) {
    QPushButton* button = buttonFor(action);
    button->setProperty("role", "primary");
    observe(button, {appearance, {playback_, &Playback::controlsChanged}}, [=, this, &appearance] {
        const bool running = playback_.running();
        action->setIconText(running ? Tr::tr("Pause") : Tr::tr("Play"));
        button->setIcon(iconOf(running ? Glyph::Pause : Glyph::Play, appearance.theme().panel));
        button->setIconSize(QSize(1, 1) * appearance.scaled(15));
        button->setFixedWidth(appearance.scaled(86));
    });
    return button;
}

QWidget* TransportBar::speedSlider(Appearance& appearance) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("speed");
    slider->setAccessibleName(Tr::tr("Speed"));
    slider->setToolTip(Tr::tr("Speed"));
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setRange(0, Playback::kFastest);
    slider->setPageStep(4);
    QLabel* rate = plainLabel({}, "muted");
    rate->setAlignment(Qt::AlignCenter);
    observe(slider, {{playback_, &Playback::controlsChanged}}, [this, slider, rate] {
        slider->setValue(playback_.speed());
        rate->setText(speedText(playback_.speed()));
    });
    connect(slider, &QSlider::valueChanged, &playback_, &Playback::setSpeed);

    QWidget* box = withLayout(vbox({rate, slider}, 0));
    box->layout()->setAlignment(Qt::AlignVCenter);
    observe(box, {appearance}, [box, &appearance] { box->setFixedWidth(appearance.scaled(96)); });
    return box;
}

void TransportBar::showTally() {
    const auto index = playback_.index();
    const auto textFor = [&](Tally tally) -> QString {
        const QString calls = countText(tally.ticks);
        const QString found = countText(tally.solutions);
        if (!playback_.execution().hasPaths())
            return Tr::tr("step %1 of %2")
                .arg(calls, countText(index ? index->known().ticks : tally.ticks));
        if (!index || !index->complete()) {
            return Tr::tr("call %1").arg(calls) + '\n' + Tr::tr("%1 found").arg(found);
        }
        return Tr::tr("call %1 of %2").arg(calls, countText(index->known().ticks)) + '\n' +
               Tr::tr("%1 of %2 found").arg(found, countText(index->known().solutions));
    };
    const std::optional<Tally> tally = playback_.tally();
    tally_->setText(tally ? textFor(*tally) : Tr::tr("past the known\npart of the search"));
    if (!index) return;
    // Room for the widest digits, so that the timeline holds still while the numbers run.
    QString widest =
        tally ? textFor({std::max(tally->ticks, index->known().ticks), index->known().solutions})
              : tally_->text();
    for (QChar& character : widest) character = character.isDigit() ? QChar('0') : character;
    tally_->ensurePolished();
    tally_->setFixedWidth(tally_->fontMetrics().size(0, widest).width() + 6);
}

}  // namespace bitqueens
