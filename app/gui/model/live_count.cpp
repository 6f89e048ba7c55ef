#include "live_count.h"

#include <bitqueens/count.h>

namespace bitqueens {
namespace {

/// The open board is counted unasked only while that takes a moment.
constexpr int kLargestSideCount = 15;
constexpr double kNoticeableSeconds = 0.15;

}  // namespace

void LiveCount::setBoard(const Board& board) {
    previous_ = board.size() == board_.size() ? count_ : std::nullopt;
    board_ = board;
    restart();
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
    job_.start([this, board = board_](const Job::Run& run) {
        const auto report = [&](double share) {
            run.post([this, share] {
                const double spent = static_cast<double>(clock_.elapsed()) / 1000;
                if (spent < kNoticeableSeconds) return;
                progress_ = Progress{share, spent};
                emit changed();
            });
        };
        const auto count = countSolutions(board, {.stop = run.stop(), .onProgress = report});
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
    if (board_ == Board(n)) openCounts_[n] = count;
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
