#include "gui/state/live_count.h"

#include "analysis/explain.h"
#include "search/attacks.h"

namespace bitqueens {
namespace {

/// The open board is counted unasked only while that takes a moment.
constexpr int kLargestSideCount = 15;
constexpr double kLongestSideCountSeconds = 0.5;
constexpr double kRoughEstimateSeconds = 0.04;
constexpr double kEstimateSeconds = 0.8;

}  // namespace

LiveCount::LiveCount(const ViewStateModel& viewState, const HeatCache& maps)
    : viewState_(viewState), maps_(maps) {
    connect(&viewState, &ViewStateModel::changed, this, [this] {
        const Board& board = viewState_->board;
        if (edits_.entries().empty()) edits_.noteEdit(std::nullopt, board);
        if (known_->count || known_->running || known_->estimate || known_->halted)
            return emit changed();
        if (viewState_->isAltered()) return start(false);
        if (const auto count = recall(board)) return settle(*count);
        const Known* estimated = estimates_.find(withAttacksBlocked(board));
        if (estimated == nullptr) return start(false);
        known_.edit() = *estimated;
        stop();
    });
    connect(this, &LiveCount::changed, this, [this] {
        if (!viewState_->isAltered())
            edits_.noteCount(viewState_->board, known_->count, known_->estimate);
    });
}

std::optional<Count> LiveCount::recall(const Board& board) const {
    const Count* kept = counts_.find(board);
    return kept != nullptr ? *kept : maps_.cachedCount(board);
}

void LiveCount::noteEdit(const std::optional<Board>& before, const Board& after) {
    beforeEdit_ = before && before->size() == after.size() ? before : std::nullopt;
    afterEdit_ = after;
    edits_.noteEdit(before, after);
}

std::optional<Board> LiveCount::boardBeforeEdit() const {
    return viewState_->findsTheSameAs({afterEdit_}) ? beforeEdit_ : std::nullopt;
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
    job_.start([this, shown = *viewState_, howeverLong](const Job::Run& run) {
        const double seconds =
            howeverLong || shown.isAltered() ? 0 : expectedCountSeconds(shown.board);
        seconds > kLongSeconds ? makeEstimate(run, shown.board, seconds) : makeCount(run, shown);
    });
    emit changed();
}

void LiveCount::makeEstimate(const Job::Run& run, const Board& board, double secondsToCount) {
    if (plainReason(board)) return run.post([this] { settle(0); });
    // A rough figure at once, and then a better one.
    for (const double seconds : {kRoughEstimateSeconds, kEstimateSeconds}) {
        const Estimate estimate = estimateCount(board, {.seconds = seconds, .stop = run.stop()});
        run.post([=, this] {
            known_.edit() = {.secondsToCount = secondsToCount, .estimate = estimate};
            if (seconds == kEstimateSeconds) estimates_.keep(withAttacksBlocked(board), *known_);
            emit changed();
        });
    }
}

void LiveCount::makeCount(const Job::Run& run, const ViewState& shown) {
    bool estimated = shown.isAltered();
    const auto report = [&, clock = Stopwatch()](double share) {
        if (clock.seconds() < kNoticeableSeconds) return;
        // Only now, since a busy machine may make any count a long one.
        if (!std::exchange(estimated, true)) {
            run.post([this, seconds = expectedCountSeconds(shown.board),
                      estimate = estimateCount(
                          shown.board, {.seconds = kRoughEstimateSeconds, .stop = run.stop()})] {
                if (known_->estimate) return;
                known_.edit().estimate = estimate;
                known_.edit().secondsToCount = seconds;
            });
        }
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

void LiveCount::settle(Count count) {
    known_.edit().count = count;
    if (!viewState_->isAltered()) counts_.keep(viewState_->board, count);
    stop();
    const Board open(viewState_->board.size());
    if (open.size() > kLargestSideCount || recall(open)) return;
    job_.start([this, open](const Job::Run& run) {
        const auto solutions = countSolutions(open, {.stop = run.stop()});
        if (!solutions) return;
        run.post([this, open, solutions] {
            counts_.keep(open, *solutions);
            emit changed();
        });
    });
}

}  // namespace bitqueens
