#pragma once

#include <bitqueens/search_program.h>

namespace bitqueens {

/// How a program's mask carries a queen's bit down the board, in bits for each row. The taught
/// `(ld | p) << 1` has 1 and 1; `ld | p << 1` has 1 and 0, so its line bends.
struct Drift {
    int first = 0;
    int later = 0;
    /// For how many rows the mask keeps the bit: `ld << 1` never takes it, `p << 1` keeps it for
    /// one.
    int rows = kMaxSize;

    double after(double distance) const;
    bool operator==(const Drift&) const = default;
};

/// For Hole::Row, Ld or Rd. It is found by passing single bits through the program, so for an odd
/// program it is only a guess: check it against the real masks.
Drift driftOf(const Search& search, Hole hole);

Mask maskFor(Hole hole, const Masks& masks);

}  // namespace bitqueens
