#include "explorer.h"

#include <bitqueens/solve.h>

namespace bitqueens {

Explorer::Explorer(const OnShow& onShow, LiveCount& count) : onShow_(onShow), count_(count) {
    connect(&count, &LiveCount::changed, this, &Explorer::follow);
    noticeable_.setSingleShot(true);
    noticeable_.setInterval(static_cast<int>(kNoticeableSeconds * 1000));
    connect(&noticeable_, &QTimer::timeout, this, [this] {
        if (!busy_ || progress_) return;
        progress_ = Progress{};
        emit changed();
    });
}

void Explorer::setActive(bool active) {
    active_ = active;
    follow();
}

Explorer::Task Explorer::taskNeeded() const {
    if (!active_ || onShow_->isAltered()) return Task::None;
    if (count_->count) return *count_->count == 0 ? Task::Explanation : Task::Heat;
    return count_->secondsToCount ? Task::Example : Task::None;
}

void Explorer::follow() {
    if (findings_.isCurrent() && task_ == taskNeeded()) return;
    const std::optional<Count> foreseen = foresee();
    findings_.edit() = {};
    task_ = taskNeeded();
    start(false);
    if (foreseen) count_.settle(*foreseen);
}

void Explorer::stop() {
    job_.cancel();
    stopped_ = std::exchange(busy_, false);
    progress_.reset();
    emit changed();
}

void Explorer::proceed() {
    findings_.edit().heatSeconds.reset();
    start(true);
}

void Explorer::start(bool howeverLong) {
    job_.cancel();
    busy_ = task_ != Task::None;
    stopped_ = false;
    progress_.reset();
    if (busy_) {
        clock_ = {};
        noticeable_.start();
        job_.start([this, board = onShow_->board, task = task_, howeverLong](const Job::Run& run) {
            if (task == Task::Heat) findHeat(run, board, howeverLong);
            if (task == Task::Example) findExample(run, board);
            if (task == Task::Explanation) findExplanation(run, board);
            run.post([this] {
                busy_ = false;
                progress_.reset();
                emit changed();
            });
        });
    }
    emit changed();
}

void Explorer::publish(const Job::Run& run, std::function<void(Findings&)> add) {
    run.post([this, add = std::move(add)] {
        add(findings_.edit());
        emit changed();
    });
}

void Explorer::findHeat(const Job::Run& run, const Board& board, bool howeverLong) {
    if (const double seconds = howeverLong ? 0 : expectedHeatSeconds(board);
        seconds > kLongSeconds) {
        return publish(run, [seconds](Findings& findings) { findings.heatSeconds = seconds; });
    }
    const auto report = [&](double share) {
        publish(run, [this, share](Findings&) {
            if (progress_) progress_ = Progress{share, clock_.seconds()};
        });
    };
    const auto heat = heatOf(board, {.stop = run.stop(), .onProgress = report});
    publish(run, [heat](Findings& findings) { findings.heat = heat; });
}

void Explorer::findExample(const Job::Run& run, const Board& board) {
    const Solved solved = findSolution(board, run.stop());
    if (solved.outcome == Solved::Outcome::Found) {
        publish(run, [solved](Findings& findings) { findings.example = solved.queens; });
    } else if (solved.outcome == Solved::Outcome::None) {
        run.post([this] { count_.settle(0); });
    }
}

void Explorer::findExplanation(const Job::Run& run, const Board& board) {
    const auto reason = plainReason(board);
    publish(run, [reason](Findings& findings) { findings.reason = reason; });
    if (!reason) {
        const auto obstacle = obstacleOf(board, run.stop());
        publish(run, [obstacle](Findings& findings) { findings.obstacle = obstacle; });
    }
    const auto rescues = rescuesOf(board, run.stop());
    publish(run, [rescues](Findings& findings) { findings.rescues = rescues; });
}

std::optional<Count> Explorer::foresee() const {
    const auto [findings, before] = findings_.last();
    const Board& board = onShow_->board;
    if (!findings.heat || onShow_->isAltered() || board.size() != before.board.size())
        return std::nullopt;
    for (const Square square : before.board.squaresWith(Cell::Open)) {
        if (board.at(square) == Cell::Open) continue;
        Board oneEdit = before.board;
        oneEdit.set(square, board.at(square));
        if (oneEdit != board) return std::nullopt;
        const Count through = findings.heat->at(square);
        return board.at(square) == Cell::Pinned ? through : findings.heat->solutions - through;
    }
    return std::nullopt;
}

}  // namespace bitqueens
