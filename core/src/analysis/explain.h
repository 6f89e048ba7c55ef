// Why a board has no solution.
#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "count/lines.h"

namespace bitqueens {

/// A reason that fits in one sentence. In both masks, bit i is row or column i.
struct PlainReason {
    enum class Kind {
        Size,         ///< 2×2 and 3×3.
        PinsClash,    ///< The two `pins` attack each other.
        EmptyRow,     ///< Each square of the one row in `rows` is blocked or attacked by a pin.
        EmptyColumn,  ///< The same for the one column in `columns`.
        CrowdedRows,  ///< The squares left in `rows` all lie in `columns`, which are fewer.
        FewLines,     ///< The squares left all lie on `lines`, which are fewer than the queens.
    };

    Kind kind = Kind::Size;
    Mask rows = 0;
    Mask columns = 0;
    /// For the last four kinds, the pins whose attacks the reason needs, if any.
    std::vector<Square> pins;
    std::vector<BoardLine> lines;
    /// Open squares off the lines. They do not count, as a queen on one would leave some row with
    /// no column.
    std::vector<Square> unusable;
};

/// Within milliseconds. Nothing does not mean that there is a solution.
std::optional<PlainReason> plainReason(const Board& board);

/// Only those of the board's blocks and pins that the reason rests on.
Board partsBehind(const PlainReason& reason, const Board& board);

/// For a board with no solution: only those of its blocks and pins that are enough to leave none,
/// and none of which can be spared. Where too few lines are the reason and no short search agrees,
/// it is the parts behind that reason. Nothing if stopped, or if the board has a solution.
std::optional<Board> obstacleOf(const Board& board, const std::atomic<bool>* stop = nullptr);

/// For a board with no solution: the blocked squares, and the pins, whose removal alone would bring
/// one back. Nothing if stopped.
std::optional<std::vector<Square>> rescuesOf(const Board& board,
                                             const std::atomic<bool>* stop = nullptr);

}  // namespace bitqueens
