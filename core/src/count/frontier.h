// The search taken a row at a time, to cut it into tasks and to guess its size.
#pragma once

#include <cstddef>
#include <vector>

#include "count/open_squares.h"

namespace bitqueens::counting {

/// One call of the search: its three masks and the squares it has to try.
struct Call {
    Mask row = 0;
    Mask ld = 0;
    Mask rd = 0;
    Mask pos = 0;

    /// The call that follows a queen on `p`, in a row with those open squares.
    Call after(Mask p, Mask open) const {
        Call child{row | p, (ld | p) << 1, (rd | p) >> 1};
        child.pos = open & ~(child.row | child.ld | child.rd);
        return child;
    }
};

/// Calls at one depth that between them hold all of a count.
struct Frontier {
    /// The row that the calls are to fill.
    int depth = 0;
    std::vector<Call> calls;
    /// The solutions that each one found stands for: 2 where mirror images are left out.
    Count weight = 1;
};

/// The top of the search, without the half that a mirror-symmetric board repeats.
Frontier firstCalls(const OpenSquares& open);

/// Goes down until there are `wanted` calls, or none, or the last row is reached. The calls come
/// shuffled, in the same way on every machine, so that any run of them is a fair sample.
Frontier widened(const OpenSquares& open, Frontier frontier, std::size_t wanted);

/// About how many queens the search places below `frontier`.
double estimatePlacements(const OpenSquares& open, Frontier frontier);

}  // namespace bitqueens::counting
