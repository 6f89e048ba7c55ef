#pragma once

#include <bitqueens/search.h>

#include "analysis/explain.h"
#include "analysis/heat_cache.h"
#include "search/attacks.h"

namespace bitqueens {

/// Which solutions a heat map is of: all of the board's, unless one of these is set.
struct HeatFilter {
    /// Only those with a queen on this square.
    std::optional<Square> through;
    /// Those gained since the board was this one, less those lost.
    std::optional<Board> since;

    /// The board whose solutions are listed beside the map.
    Board subjectOf(Board board) const {
        if (through) board.set(*through, Cell::Pinned);
        return board;
    }
    HeatSum sumOf(const Board& board) const {
        return since ? changeBetween(*since, board) : HeatSum{{subjectOf(board)}};
    }
    /// The same solutions. An edit on a square that a pin attacks leaves it, and its samples,
    /// alone.
    HeatSum sumToSample(const Board& board) const {
        return since ? sumOf(board) : HeatSum{{withAttacksBlocked(subjectOf(board))}};
    }
    /// The board's count is exact, or has a sample of its own. So that there is one total, a
    /// sampled map gives only the shares of it, and a map of some solutions never holds more than
    /// all.
    void fit(HeatFigures& heat, double count) const {
        const bool ofAll = !through && !since;
        const double most =
            ofAll ? heat.solutions : std::max(heat.solutions, std::ranges::max(heat.squares));
        if (!heat.exact && count > 0 && most > 0 && (ofAll || most > count))
            heat.scaleBy(count / most);
    }

    bool operator==(const HeatFilter&) const = default;
};

/// What has been found out about a board, to be drawn on it. Whatever is absent is left out.
struct Analysis {
    HeatFilter filter;
    std::optional<HeatFigures> heat;
    /// What unblocking each block would add to these solutions.
    std::optional<HeatFigures> gains;
    Path solution;
    std::optional<PlainReason> reason;
    std::optional<Board> obstacle;
    std::optional<std::vector<Square>> rescues;

    bool explains() const { return reason || obstacle; }
    bool isEmpty() const { return !heat && !explains(); }
};

}  // namespace bitqueens
