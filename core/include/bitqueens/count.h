#pragma once

#include <bitqueens/board.h>

#include <atomic>
#include <functional>
#include <optional>

namespace bitqueens {

enum class Method {
    Auto,   ///< Whichever suits the board.
    Plain,  ///< The recursion as it is taught: the reference for the others.
    Batch,  ///< The same search in vector lanes. Plain stands in above 32 columns.
};

struct CountOptions {
    Method method = Method::Auto;
    /// 0 uses every core.
    int threads = 0;
    /// Set it from any thread, or from a signal handler, to end the count early.
    const std::atomic<bool>* stop = nullptr;
    /// Told the share of the work that is done, 0 to 1, about ten times a second while a count
    /// lasts. Calls never overlap, but may come from any thread.
    std::function<void(double)> onProgress;
};

/// The number of solutions, or nothing if the count was stopped.
std::optional<Count> countSolutions(const Board& board, const CountOptions& options = {});

}  // namespace bitqueens
