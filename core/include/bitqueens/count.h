#pragma once

#include <bitqueens/board.h>

#include <atomic>
#include <functional>
#include <optional>

namespace bitqueens {

enum class Method {
    Auto,      ///< Whichever suits the board.
    Plain,     ///< The recursion as it is taught: the reference for the others.
    Batch,     ///< The same search in vector lanes. Plain stands in above 32 columns.
    Halves,    ///< Counts black and white squares apart. Tightest stands in above 22 columns.
    Tightest,  ///< Fills the row with the fewest free squares first.
};

/// A share of a count. Those from index 0 to `of - 1` add up to it, on any machines and threads,
/// if all are counted with the same `Method` and the same version of this library.
struct Part {
    Count index = 0;
    Count of = 1;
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
    Part part;
};

/// The number of solutions, or nothing if the count was stopped. Throws std::invalid_argument
/// unless `part.index < part.of`, and std::overflow_error if the number needs over 64 bits.
std::optional<Count> countSolutions(const Board& board, const CountOptions& options = {});

}  // namespace bitqueens
