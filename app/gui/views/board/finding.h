#pragma once

#include <bitqueens/search.h>

#include "analysis/explain.h"
#include "analysis/heat_cache.h"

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

    bool operator==(const HeatFilter&) const = default;
};

/// What has been found out about a board, to be drawn on it. Whatever is absent is left out.
struct Analysis {
    HeatFilter filter;
    std::optional<HeatFigures> heat;
    Path solution;
    std::optional<PlainReason> reason;
    std::optional<Board> obstacle;
    std::optional<std::vector<Square>> rescues;

    bool explains() const { return reason || obstacle; }
    bool isEmpty() const { return !heat && !explains(); }
};

}  // namespace bitqueens
