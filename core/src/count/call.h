#pragma once

#include <bitqueens/bits.h>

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

}  // namespace bitqueens::counting
