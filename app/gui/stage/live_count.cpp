#include "live_count.h"

#include <bitqueens/explain.h>

namespace bitqueens {
namespace {

/// The open board is counted unasked only while that takes a moment.
constexpr int kLargestSideCount = 15;
constexpr double kLongestSideCountSeconds = 0.5;

}  // namespace

LiveCount::LiveCount(const OnShow& onShow) : onShow_(onShow) {
    connect(&onShow, &OnShow::changed, this, [this] {
        if (!known_->count && !known_->running && !known_->estimate && !known_->halted)
            start(false);
    });
}

void LiveCount::setPrevious(std::optional<Count> previous) {
    known_.edit().previous = previous;
    emit changed();
}

void LiveCount::stop() {
    job_.cancel();
    known_.edit().running = false;
    known_.edit().progress.reset();
    emit changed();
}

void LiveCount::start(bool howeverLong) {
    Known& known = known_.edit();
    known.count.reset();
    known.progress.reset();
    known.running = true;
    job_.start([this, shown = *onShow_, howeverLong](const Job::Run& run) {
        const double seconds =
            howeverLong || shown.isAltered() ? 0 : expectedCountSeconds(shown.board);
        seconds > kLongSeconds ? makeEstimate(run, shown.board, seconds) : makeCount(run, shown);
    });
    emit changed();
}

void LiveCount::makeEstimate(const Job::Run& run, const Board& board, double secondsToCount) {
    if (plainReason(board)) return run.post([this] { settle(0); });
    // A rough figure at once, and then a better one.
    for (const double seconds : {0.04, 0.8}) {
        const Estimate estimate = estimateCount(board, {.seconds = seconds, .stop = run.stop()});
        run.post([this, estimate, secondsToCount] {
            known_.edit() = {.secondsToCount = secondsToCount, .estimate = estimate};
            emit changed();
        });
    }
}

void LiveCount::makeCount(const Job::Run& run, const Shown& shown) {
    const auto report = [&, clock = Stopwatch()](double share) {
        if (clock.seconds() < kNoticeableSeconds) return;
        run.post([this, progress = Progress{share, clock.seconds()}] {
            known_.edit().progress = progress;
            emit changed();
        });
    };
    if (shown.program && expectedCountSeconds(shown.board) < kLongestSideCountSeconds) {
        run.post([this, right = countSolutions(shown.board, {.stop = run.stop()})] {
            known_.edit().right = right;
            emit changed();
        });
    }
    // Nothing is delivered from a run that was stopped.
    run.post([this, count = countOf(shown, {.stop = run.stop(), .onProgress = report})] {
        known_.edit().halted = !count;
        count ? settle(*count) : stop();
    });
}

std::optional<Count> LiveCount::withNothingBlocked() const {
    const auto found = openCounts_.find(onShow_->board.size());
    return found == openCounts_.end() ? std::nullopt : std::optional(found->second);
}

void LiveCount::settle(Count count) {
    const int n = onShow_->board.size();
    known_.edit().count = count;
    if (onShow_->findsTheSameAs({Board(n)})) openCounts_[n] = count;
    stop();
    if (openCounts_.contains(n) || n > kLargestSideCount) return;
    job_.start([this, n](const Job::Run& run) {
        const auto open = countSolutions(Board(n), {.stop = run.stop()});
        if (!open) return;
        run.post([this, n, open] {
            openCounts_[n] = *open;
            emit changed();
        });
    });
}

}  // namespace bitqueens
