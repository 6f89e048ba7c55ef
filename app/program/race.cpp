#include "program/race.h"

#include <bitqueens/count.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <limits>

namespace bitqueens {
namespace {

/// Long enough for the clock's own cost and grain not to matter.
constexpr double kShortestBatchSeconds = 0.01;

/// What the three plain runners share, so that each pays the same for the board and for stopping.
struct Track {
    Track(const Board& board, const std::atomic<bool>& flag) : n(board.size()), stop(flag) {
        for (int k = 0; k < n; ++k) open[k] = board.openColumns(k);
    }
    bool stopped() const { return stop.load(std::memory_order_relaxed); }

    int n;
    const std::atomic<bool>& stop;
    std::array<Mask, kMaxSize> open{};
};

class BySquares {
public:
    explicit BySquares(const Track& track) : track_(track) {}

    Count place(int k) {
        if (k == track_.n) return 1;
        if (track_.stopped()) return 0;
        Count count = 0;
        for (int column = 0; column < track_.n; ++column) {
            if (!hasBit(track_.open[k], column) || attacked(k, column)) continue;
            queens_[k] = column;
            count += place(k + 1);
        }
        return count;
    }

private:
    bool attacked(int k, int column) const {
        for (int row = 0; row < k; ++row) {
            if (queens_[row] == column || std::abs(queens_[row] - column) == k - row) return true;
        }
        return false;
    }

    Track track_;
    std::array<int, kMaxSize> queens_{};
};

class ByArrays {
public:
    explicit ByArrays(const Track& track) : track_(track) {}

    Count place(int k) {
        const int n = track_.n;
        if (k == n) return 1;
        if (track_.stopped()) return 0;
        Count count = 0;
        for (int column = 0; column < n; ++column) {
            const int up = k + column;
            const int down = k - column + n - 1;
            if (columns_[column] || rising_[up] || falling_[down]) continue;
            if (!hasBit(track_.open[k], column)) continue;
            columns_[column] = rising_[up] = falling_[down] = true;
            count += place(k + 1);
            columns_[column] = rising_[up] = falling_[down] = false;
        }
        return count;
    }

private:
    static constexpr int kDiagonals = 2 * kMaxSize - 1;

    Track track_;
    std::array<bool, kMaxSize> columns_{};
    std::array<bool, kDiagonals> rising_{};
    std::array<bool, kDiagonals> falling_{};
};

Count byMasks(const Track& track, Mask row, Mask ld, Mask rd, int k) {
    if (k == track.n) return 1;
    if (track.stopped()) return 0;
    Count count = 0;
    Mask pos = track.open[k] & ~(row | ld | rd);
    while (pos != 0) {
        const Mask p = lowestBit(pos);
        pos -= p;
        count += byMasks(track, row | p, (ld | p) << 1, (rd | p) >> 1, k + 1);
    }
    return count;
}

}  // namespace

std::optional<Count> countWith(Runner runner, const Board& board, const std::atomic<bool>& stop) {
    std::optional<Count> count;
    switch (runner) {
        case Runner::Squares: count = BySquares({board, stop}).place(0); break;
        case Runner::Arrays: count = ByArrays({board, stop}).place(0); break;
        case Runner::Masks: count = byMasks({board, stop}, 0, 0, 0, 0); break;
        case Runner::Fastest:
            count = countSolutions(board, {.threads = 1, .stop = &stop, .onProgress = {}});
            break;
    }
    return stop ? std::nullopt : count;
}

std::optional<Lap> timeRunner(Runner runner, const Board& board, double leastSeconds,
                              const std::atomic<bool>& stop) {
    using Clock = std::chrono::steady_clock;
    Lap lap{.seconds = std::numeric_limits<double>::infinity()};
    Count batch = 1;
    double spent = 0;
    while (true) {
        const auto start = Clock::now();
        for (Count i = 0; i < batch; ++i) {
            const std::optional<Count> count = countWith(runner, board, stop);
            if (!count) return std::nullopt;
            lap.solutions = *count;
        }
        const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
        lap.repeats += batch;
        spent += seconds;
        if (seconds < kShortestBatchSeconds) {
            batch *= 2;
            continue;
        }
        lap.seconds = std::min(lap.seconds, seconds / static_cast<double>(batch));
        if (spent >= leastSeconds) return lap;
    }
}

}  // namespace bitqueens
