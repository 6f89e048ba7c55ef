#include "transport_bar.h"

#include <QSlider>
#include <cmath>

#include "controls.h"
#include "numbers.h"
#include "timeline_view.h"
#include "tr.h"

namespace bitqueens {
namespace {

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
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(3);
    buttons->addWidget(iconButton(commands.action("toStart"), Glyph::ToStart));
    buttons->addWidget(buttonFor(commands.action("back")));
    buttons->addWidget(playButton(commands.action("play"), appearance));
    buttons->addWidget(buttonFor(commands.action("forward")));
    buttons->addWidget(iconButton(commands.action("toEnd"), Glyph::ToEnd));

    tally_->setObjectName("tally");
    tally_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addLayout(buttons);
    row->addSpacing(6);
    row->addWidget(plainLabel(Tr::tr("Step by"), "muted"));
    row->addLayout(segmentsFor(commands.choice("stepSize")));
    row->addSpacing(6);
    row->addWidget(speedSlider(appearance));
    grid_->addLayout(row, 1, 0);
    grid_->addWidget(tally_, 1, 2);
    grid_->setColumnStretch(1, 1);
    grid_->setVerticalSpacing(0);
    appearance.bind(this, [this] {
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
    const auto follow = [this, action, button, &appearance] {
        const bool running = playback_.running();
        action->setIconText(running ? Tr::tr("Pause") : Tr::tr("Play"));
        button->setIcon(iconOf(running ? Glyph::Pause : Glyph::Play, appearance.theme().panel));
        button->setIconSize(QSize(1, 1) * appearance.scaled(15));
        button->setFixedWidth(appearance.scaled(86));
    };
    appearance.bind(button, follow);
    connect(&playback_, &Playback::controlsChanged, button, follow);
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
    const auto follow = [this, slider, rate] {
        slider->setValue(playback_.speed());
        rate->setText(speedText(playback_.speed()));
    };
    follow();
    connect(&playback_, &Playback::controlsChanged, slider, follow);
    connect(slider, &QSlider::valueChanged, &playback_, &Playback::setSpeed);

    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->setAlignment(Qt::AlignVCenter);
    column->addWidget(rate);
    column->addWidget(slider);
    appearance.bind(box, [box, &appearance] { box->setFixedWidth(appearance.scaled(96)); });
    return box;
}

void TransportBar::showTally() {
    const auto index = playback_.index();
    const auto textFor = [&](Tally tally) -> QString {
        const QString calls = countText(tally.ticks);
        const QString found = countText(tally.solutions);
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
