#include "solve/unfilled_rows.h"

#include <algorithm>
#include <cstdlib>

#include "count/open_squares.h"

namespace bitqueens::solving {

UnfilledRows::UnfilledRows(std::span<const Mask> rows) : count_(static_cast<int>(rows.size())) {
    for (int row = 0; row < count_; ++row) {
        free_[row] = rows[row];
        rows_[row] = static_cast<std::uint8_t>(row);
    }
}

int UnfilledRows::placeOf(int row) const {
    return static_cast<int>(std::ranges::find(rows_, row) - rows_.begin());
}

bool UnfilledRows::place(Square queen, std::span<int> queens) {
    free_[placeOf(queen.row)] = bitAt(queen.column);
    return placeForced(queens);
}

bool UnfilledRows::placeForced(std::span<int> queens) {
    Mask p = 0;
    int row = 0;
    while (count_ > 0) {
        counting::ColumnUse use;
        int forced = -1;
        for (int i = 0; i < count_; ++i) {
            const Mask free = free_[i] &= ~counting::attackedBy(p, std::abs(rows_[i] - row));
            if (free == 0) return false;
            use.add(free);
            forced = (free & (free - 1)) == 0 ? i : forced;
        }
        if (std::popcount(use.once) < count_) return false;
        if (forced >= 0) {
            p = free_[forced];
        } else {
            p = lowestBit(use.byOneRow());
            if (p == 0) return true;
            for (forced = 0; (free_[forced] & p) == 0;) ++forced;
        }
        row = rows_[forced];
        queens[row] = bitIndex(p);
        --count_;
        free_[forced] = free_[count_];
        rows_[forced] = rows_[count_];
    }
    return true;
}

}  // namespace bitqueens::solving
