#include "gui/modes/watch/race_dialog.h"

#include <algorithm>
#include <cmath>

#include "gui/common/canvas.h"
#include "gui/common/controls.h"
#include "gui/common/shapes.h"
#include "gui/common/text.h"

namespace bitqueens {
namespace {

using State = Lane::State;

QString nameOf(Runner runner) {
    switch (runner) {
        case Runner::Squares: return Tr::tr("Check each square");
        case Runner::Arrays: return Tr::tr("Three boolean arrays");
        case Runner::Masks: return Tr::tr("Three masks");
        case Runner::Fastest: return Tr::tr("Our fastest counter");
    }
    return {};
}

QString reasonOf(Runner runner) {
    switch (runner) {
        case Runner::Squares: return Tr::tr("Compares every square with each earlier queen.");
        case Runner::Arrays:
            return Tr::tr("Three look-ups a square, but still tries every square.");
        case Runner::Masks:
            return Tr::tr("Finds a row’s free squares at once, and tries only those.");
        case Runner::Fastest:
            return Tr::tr("Masks for many branches at once, and symmetry where there is any.");
    }
    return {};
}

/// Two or three digits: a timing holds no more.
QString roughly(double value) {
    if (value >= 9.95) return countText(static_cast<Count>(std::llround(value)));
    return QString::number(value, 'f', value >= 0.995 ? 1 : 2);
}

QString timeText(double seconds) {
    if (seconds >= 1) return Tr::tr("%1 s").arg(roughly(seconds));
    if (seconds >= 1e-3) return Tr::tr("%1 ms").arg(roughly(seconds * 1e3));
    return Tr::tr("%1 µs").arg(roughly(seconds * 1e6));
}

QString outcomeOf(const Lane& lane) {
    switch (lane.state) {
        case State::Waiting: return Tr::tr("waiting");
        case State::Running: return Tr::tr("running…");
        case State::Finished: return timeText(lane.lap.seconds);
        case State::GivenUp: return Tr::tr("given up after %1").arg(timeText(lane.lap.seconds));
        case State::Stopped: return Tr::tr("stopped");
    }
    return {};
}

QString countOf(const Lane& lane) {
    if (lane.state != State::Finished) return {};
    return Tr::tr("solutions: %1").arg(countText(lane.lap.solutions));
}

QString speedOf(const Lane& lane, const Lane& first) {
    if (lane.state != State::Finished || !first.timed()) return {};
    if (lane.runner == first.runner) return Tr::tr("the time to beat");
    const double ratio = first.lap.seconds / lane.lap.seconds;
    if (first.state == State::GivenUp) return Tr::tr("over %1 times as fast").arg(roughly(ratio));
    return Tr::tr("%1 times as fast").arg(roughly(ratio));
}

QColor colorOf(const Lane& lane, const Theme& theme) {
    if (lane.state == State::GivenUp) return faded(theme.deadEnd, 0.45);
    return lane.runner >= Runner::Masks ? theme.row : theme.faint;
}

/// The type grows with the area, which is best in these proportions.
inline constexpr QSizeF kRaceDesignSize(900, 460);

void paintRace(QPainter& painter, const QRectF& area, const Standings& standings,
               const Theme& theme) {
    const double unit =
        std::min(area.width() / kRaceDesignSize.width(), area.height() / kRaceDesignSize.height());
    const double height = area.height() / static_cast<double>(standings.size());
    double longest = 0;
    for (const Lane& lane : standings) longest = std::max(longest, lane.lap.seconds);

    double top = area.top();
    for (const Lane& lane : standings) {
        const QRectF card(area.left() + 1, top + 1, area.width() - 2, height - 8 * unit);
        top += height;
        const bool running = lane.state == State::Running;
        drawBox(painter, card, 8 * unit, running ? theme.litLine : theme.panel, QPen(theme.border));

        const double left = card.left() + 16 * unit;
        const double middle = card.center().y();
        const double figures = 230 * unit;
        const double wide = card.width() - 48 * unit - figures;
        const double right = left + wide + 16 * unit;
        const auto line = [&](double x, double width, int index) {
            return QRectF(x, middle + (index * 31 - 15) * unit, width, 30 * unit);
        };
        const QFont large = Theme::sans(24 * unit, true);
        const QFont small = Theme::sans(18 * unit);
        const bool finished = lane.state == State::Finished;
        drawFitted(painter, line(left, wide, -1), nameOf(lane.runner), large, theme.ink,
                   Qt::AlignLeft);
        drawFitted(painter, line(left, wide, 1), reasonOf(lane.runner), small, theme.muted,
                   Qt::AlignLeft);
        drawFitted(painter, line(right, figures, -1), outcomeOf(lane), large,
                   finished ? theme.ink : theme.muted, Qt::AlignRight);
        drawFitted(painter, line(right, figures, 0), speedOf(lane, standings.front()),
                   Theme::sans(20 * unit, true),
                   lane.runner >= Runner::Masks ? theme.row : theme.muted, Qt::AlignRight);
        drawFitted(painter, line(right, figures, 1), countOf(lane), small, theme.muted,
                   Qt::AlignRight);

        QRectF bar(left, middle - 10 * unit, wide, 22 * unit);
        drawBox(painter, bar, 3 * unit, theme.selectedRow);
        if (!lane.timed()) continue;
        bar.setWidth(std::max(3 * unit, wide * lane.lap.seconds / longest));
        drawBox(painter, bar, 3 * unit, colorOf(lane, theme));
    }
}

double inSeconds(std::chrono::milliseconds time) {
    return std::chrono::duration<double>(time).count();
}

Standings atTheStart() {
    Standings standings;
    for (std::size_t i = 0; i < kRunners.size(); ++i) standings[i].runner = kRunners[i];
    return standings;
}

}  // namespace

QString raceText(const Standings& standings) {
    QStringList lines;
    for (const Lane& lane : standings) {
        QStringList parts = {nameOf(lane.runner), outcomeOf(lane), speedOf(lane, standings.front()),
                             countOf(lane), reasonOf(lane.runner)};
        parts.removeAll(QString());
        lines << parts.join("; ");
    }
    return lines.join('\n');
}

Race::Race(Board board, RaceLimits limits)
    : board_(std::move(board)), limits_(limits), standings_(atTheStart()) {
    timeout_.setTimerType(Qt::PreciseTimer);
    connect(&timeout_, &QTimer::timeout, this,
            [this] { finish(State::GivenUp, {.seconds = inSeconds(limits_.most)}); });
}

void Race::start() {
    standings_ = atTheStart();
    run(0);
}

void Race::stop() {
    job_.cancel();
    timeout_.stop();
    for (Lane& lane : standings_) {
        if (!lane.timed()) lane.state = State::Stopped;
    }
    emit changed();
}

void Race::run(std::size_t lane) {
    lane_ = lane;
    standings_[lane].state = State::Running;
    timeout_.start(limits_.most);
    job_.start([this, runner = kRunners[lane]](const Job::Run& run) {
        if (const auto lap = timeRunner(runner, board_, inSeconds(limits_.least), *run.stop())) {
            run.post([this, lap = *lap] { finish(State::Finished, lap); });
        }
    });
    emit changed();
}

void Race::finish(State state, const Lap& lap) {
    standings_[lane_].state = state;
    standings_[lane_].lap = lap;
    if (lane_ + 1 == standings_.size()) return stop();
    run(lane_ + 1);
}

RaceDialog::RaceDialog(const Board& board, Appearance& appearance, QWidget* parent)
    : QDialog(parent), race_(board) {
    setObjectName("raceDialog");
    setWindowTitle(Tr::tr("Why Bits?"));
    setAttribute(Qt::WA_DeleteOnClose);

    QLabel* title =
        plainLabel(Tr::tr("Four ways to count this %1×%1 board").arg(board.size()), "figure");
    QLabel* note = plainLabel(
        Tr::tr("Timed now, on this computer, each on one thread so that it is fair. A quick count "
               "is repeated, and its best time is shown. A shorter bar is faster."),
        "muted");
    note->setWordWrap(true);
    auto* lanes = new Canvas(appearance, Tr::tr("Race results"),
                             [this](QPainter& painter, const QRectF& area, const Theme& theme) {
                                 paintRace(painter, area, race_.standings(), theme);
                             });
    lanes->setObjectName("raceLanes");
    lanes->setMinimumSize((kRaceDesignSize / 2).toSize());
    QPushButton* again = namedButton("raceAgain", Tr::tr("&Run again"), [this] { race_.start(); });
    QPushButton* stop = namedButton("raceStop", Tr::tr("&Stop"), [this] { race_.stop(); });
    QPushButton* close = namedButton("raceClose", Tr::tr("&Close"), [this] { reject(); });
    again->setDefault(true);
    layOutForShow(*this, {940, 600}, appearance,
                  {title, {lanes, 1}, hbox({{note, 1}, again, stop, close})});

    connect(this, &QDialog::finished, &race_, &Race::stop);
    connect(&race_, &Race::changed, this, [this, lanes, stop] {
        stop->setEnabled(race_.running());
        lanes->setAccessibleDescription(raceText(race_.standings()));
        lanes->update();
    });
    race_.start();
}

}  // namespace bitqueens
