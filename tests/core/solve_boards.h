// Boards for the tests of solving, estimating and explaining.
#pragma once

#include <bitqueens/board.h>

#include <atomic>
#include <chrono>
#include <thread>

#include "count_boards.h"

namespace bitqueens::test {

inline Board withCornerBlocked(int size, int rows, int columns) {
    Board board(size);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) board.set({row, column}, Cell::Blocked);
    }
    return board;
}

/// It has too few diagonals for its queens, which no search here finds out in a lifetime.
inline Board undecidableBoard() {
    return withCornerBlocked(64, 32, 32);
}

/// A stop flag that another thread sets once the work is under way.
class StopSoon {
public:
    StopSoon() = default;
    StopSoon(const StopSoon&) = delete;
    StopSoon& operator=(const StopSoon&) = delete;
    ~StopSoon() { thread_.join(); }

    const std::atomic<bool>* flag() const { return &stop_; }

private:
    std::atomic<bool> stop_ = false;
    std::thread thread_{[this] {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        stop_ = true;
    }};
};

}  // namespace bitqueens::test
