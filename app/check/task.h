// The two contest tasks. In both, the answer is the number of solutions.
#pragma once

#include <bitqueens/board_file.h>

#include <string>

namespace bitqueens::check {

enum class Task {
    Blocked,  ///< The input is n, then n rows of `*` and `.`.
    Open,     ///< The input is n alone.
};

/// Above it, the right answers themselves take too long to count.
inline constexpr int kLargestTestSize = 16;

constexpr int defaultMaxSize(Task task) {
    return task == Task::Blocked ? 10 : 13;
}

inline std::string inputOf(Task task, const Board& board) {
    return task == Task::Blocked ? writeBoard(board) : std::to_string(board.size()) + '\n';
}

}  // namespace bitqueens::check
