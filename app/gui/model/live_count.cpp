#include "live_count.h"

#include <bitqueens/count.h>

namespace bitqueens {
namespace {

/// The open board is counted unasked only while that takes a moment.
constexpr int kLargestSideCount = 15;
constexpr double kNoticeableSeconds = 0.15;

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

void LiveCount::setBoard(const Board& board, Fault fault) {
    if (board == board_ && fault == fault_ && (count_ || running_)) return;
    previous_.reset();
    board_ = board;
    fault_ = fault;
    restart();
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

void LiveCount::restart() {
    count_.reset();
    progress_.reset();
    running_ = true;
    clock_.start();
    job_.start([this, board = board_, fault = fault_](const Job::Run& run) {
        const auto report = [&](double share) {
            run.post([this, share] {
                const double spent = static_cast<double>(clock_.elapsed()) / 1000;
                if (spent < kNoticeableSeconds) return;
                progress_ = Progress{share, spent};
                emit changed();
            });
        };
        const CountOptions options{.stop = run.stop(), .onProgress = report};
        const auto count = fault == Fault::None
                               ? countSolutions(board, options)
                               : runToTheEnd(Search(board, {.fault = fault}), options);
        if (count) run.post([this, count] { finish(*count); });
    });
    emit changed();
}

std::optional<Count> LiveCount::withNothingBlocked() const {
    const auto known = openCounts_.find(board_.size());
    return known == openCounts_.end() ? std::nullopt : std::optional(known->second);
}

void LiveCount::finish(Count count) {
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
