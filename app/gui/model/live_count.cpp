#include "live_count.h"

#include <bitqueens/count.h>
#include <bitqueens/explain.h>

namespace bitqueens {
namespace {

/// The open board is counted unasked only while that takes a moment.
constexpr int kLargestSideCount = 15;

/// It cannot tell how far it has come, so its progress stays at 0.
std::optional<Count> runToTheEnd(Search search, const CountOptions& options) {
    constexpr Count kCallsBetweenReports = 1 << 22;
    Count solutions = 0;
    for (Count calls = 1; search.nextCall(); ++calls) {
        if (options.stop->load(std::memory_order_relaxed)) return std::nullopt;
        if (search.depth() == search.size()) ++solutions;
        if (calls % kCallsBetweenReports == 0) options.onProgress(0);
    }
    return solutions;
}

}  // namespace

void LiveCount::setBoard(const Board& board, Fault fault, std::optional<Count> known) {
    if (board == board_ && fault == fault_ && (count_ || running_ || estimate_)) return;
    board_ = board;
    fault_ = fault;
    previous_.reset();
    secondsToCount_.reset();
    estimate_.reset();
    known ? settle(*known) : start(false);
}

void LiveCount::setPrevious(std::optional<Count> previous) {
    previous_ = previous;
    emit changed();
}

void LiveCount::stop() {
    job_.cancel();
    running_ = false;
    progress_.reset();
    emit changed();
}

void LiveCount::countExactly() {
    start(true);
}

void LiveCount::start(bool howeverLong) {
    count_.reset();
    progress_.reset();
    running_ = true;
    clock_ = {};
    job_.start([this, board = board_, fault = fault_, howeverLong](const Job::Run& run) {
        const double seconds =
            howeverLong || fault != Fault::None ? 0 : expectedCountSeconds(board);
        seconds > kLongSeconds ? makeEstimate(run, board, seconds) : makeCount(run, board, fault);
    });
    emit changed();
}

void LiveCount::makeEstimate(const Job::Run& run, const Board& board, double secondsToCount) {
    if (plainReason(board)) return run.post([this] { settle(0); });
    // A rough figure at once, and then a better one.
    for (const double seconds : {0.04, 0.8}) {
        const Estimate estimate = estimateCount(board, {.seconds = seconds, .stop = run.stop()});
        run.post([this, estimate, secondsToCount] {
            estimate_ = estimate;
            secondsToCount_ = secondsToCount;
            running_ = false;
            emit changed();
        });
    }
}

void LiveCount::makeCount(const Job::Run& run, const Board& board, Fault fault) {
    const auto report = [&](double share) {
        run.post([this, share] {
            const double spent = clock_.seconds();
            if (spent < kNoticeableSeconds) return;
            progress_ = Progress{share, spent};
            emit changed();
        });
    };
    const CountOptions options{.stop = run.stop(), .onProgress = report};
    const auto count = fault == Fault::None ? countSolutions(board, options)
                                            : runToTheEnd(Search(board, {.fault = fault}), options);
    if (count) run.post([this, count] { settle(*count); });
}

std::optional<Count> LiveCount::withNothingBlocked() const {
    const auto known = openCounts_.find(board_.size());
    return known == openCounts_.end() ? std::nullopt : std::optional(known->second);
}

void LiveCount::settle(Count count) {
    job_.cancel();
    const int n = board_.size();
    count_ = count;
    running_ = false;
    progress_.reset();
    if (board_ == Board(n) && fault_ == Fault::None) openCounts_[n] = count;
    emit changed();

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
