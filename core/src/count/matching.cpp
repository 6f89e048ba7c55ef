// A bipartite matching by augmenting paths.
#include "count/matching.h"

#include <array>

namespace bitqueens::counting {
namespace {

class Matching {
public:
    /// Gives a column to a row that has these squares, moving other rows if need be.
    bool add(Mask squares) {
        tried_ = 0;
        return seat(squares);
    }

private:
    bool seat(Mask squares) {
        if (const Mask spare = squares & ~taken_; spare != 0) {
            taken_ |= lowestBit(spare);
            holders_[bitIndex(spare)] = squares;
            return true;
        }
        const Mask untried = squares & ~tried_;
        tried_ |= untried;
        for (Mask rest = untried; rest != 0; rest &= rest - 1) {
            Mask& holder = holders_[bitIndex(rest)];
            if (!seat(holder)) continue;
            holder = squares;
            return true;
        }
        return false;
    }

    /// For each taken column, the squares of the row that has it.
    std::array<Mask, kMaxSize> holders_{};
    Mask taken_ = 0;
    Mask tried_ = 0;
};

}  // namespace

bool eachRowGetsAColumn(std::span<const Mask> rows) {
    Matching matching;
    for (const Mask squares : rows) {
        if (!matching.add(squares)) return false;
    }
    return true;
}

}  // namespace bitqueens::counting
