#include "race.h"

namespace bitqueens {
namespace {

double inSeconds(std::chrono::milliseconds time) {
    return std::chrono::duration<double>(time).count();
}

Standings atTheStart() {
    Standings standings;
    for (std::size_t i = 0; i < kRunners.size(); ++i) standings[i].runner = kRunners[i];
    return standings;
}

}  // namespace

Race::Race(Board board, RaceLimits limits)
    : board_(std::move(board)), limits_(limits), standings_(atTheStart()) {
    patience_.setTimerType(Qt::PreciseTimer);
    connect(&patience_, &QTimer::timeout, this,
            [this] { finish(Lane::State::GivenUp, {.seconds = inSeconds(limits_.most)}); });
}

void Race::start() {
    standings_ = atTheStart();
    run(0);
}

void Race::stop() {
    job_.cancel();
    patience_.stop();
    for (Lane& lane : standings_) {
        if (!lane.timed()) lane.state = Lane::State::Stopped;
    }
    emit changed();
}

void Race::run(std::size_t lane) {
    lane_ = lane;
    standings_[lane].state = Lane::State::Running;
    patience_.start(limits_.most);
    job_.start([this, runner = kRunners[lane]](const Job::Run& run) {
        if (const auto lap = timeRunner(runner, board_, inSeconds(limits_.least), *run.stop())) {
            run.post([this, lap = *lap] { finish(Lane::State::Finished, lap); });
        }
    });
    emit changed();
}

void Race::finish(Lane::State state, const Lap& lap) {
    standings_[lane_].state = state;
    standings_[lane_].lap = lap;
    if (lane_ + 1 == standings_.size()) return stop();
    run(lane_ + 1);
}

}  // namespace bitqueens
