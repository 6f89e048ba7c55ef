// Boards for the tests of solving, estimating and explaining.
#pragma once

#include <bitqueens/board.h>

#include <atomic>
#include <chrono>
#include <thread>

#include "core/count/count_boards.h"

namespace bitqueens::test {

inline Board withCornerBlocked(int size, int rows, int columns) {
    Board board(size);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) board.set({row, column}, Cell::Blocked);
    }
    return board;
}

inline Board checkerboard(int size, int blockedColour) {
    Board board(size);
    for (const Square square : board.squaresWith(Cell::Open)) {
        if ((square.row + square.column) % 2 == blockedColour) board.set(square, Cell::Blocked);
    }
    return board;
}

/// It has just enough diagonals for the matching, and no search here settles it in a lifetime.
inline Board undecidableBoard() {
    Board board = withCornerBlocked(64, 32, 32);
    board.set({0, 0}, Cell::Open);
    return board;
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
