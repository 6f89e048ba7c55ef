#include "solve/unfilled_rows.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "count/open_squares.h"

namespace bitqueens::solving {
namespace {

/// How many free squares each column has, all counted at once: bit c of a digit is column c's.
class ColumnCounts {
public:
    void add(Mask row) {
        for (Mask& digit : digits_) {
            const Mask carry = digit & row;
            digit ^= row;
            row = carry;
        }
        many_ |= row;
    }

    Mask columnsWith(int count) const {
        if (count >> kDigits != 0) return 0;
        Mask columns = ~many_;
        for (int i = 0; i < kDigits; ++i) columns &= hasBit(count, i) ? digits_[i] : ~digits_[i];
        return columns;
    }

private:
    static constexpr int kDigits = 3;
    std::array<Mask, kDigits> digits_{};
    Mask many_ = 0;
};

}  // namespace

UnfilledRows::UnfilledRows(std::span<const Mask> rows)
    : size_(static_cast<int>(rows.size())), count_(size_) {
    for (int row = 0; row < size_; ++row) {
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

Square UnfilledRows::tightestSquare(std::uint32_t variety) const {
    ColumnCounts columns;
    std::array<int, kMaxSize> inRow;
    int fewest = kMaxSize;
    for (int i = 0; i < count_; ++i) {
        columns.add(free_[i]);
        inRow[i] = std::popcount(free_[i]);
        fewest = std::min(fewest, inRow[i]);
    }
    for (int count = 2; count < fewest; ++count) {
        if (columns.columnsWith(count) != 0) fewest = count;
    }
    const Mask tightColumns = columns.columnsWith(fewest);

    Square best;
    std::uint32_t least = std::numeric_limits<std::uint32_t>::max();
    for (int i = 0; i < count_; ++i) {
        const int row = rows_[i];
        Mask squares = inRow[i] == fewest ? free_[i] : free_[i] & tightColumns;
        for (; squares != 0; squares &= squares - 1) {
            const int column = bitIndex(squares);
            const int offMiddle = std::abs(2 * row + 1 - size_) + std::abs(2 * column + 1 - size_);
            const std::uint32_t rank = variety == 0 ? offMiddle : (variety *= 0x9E3779B1U) >> 1;
            if (rank >= least) continue;
            least = rank;
            best = {row, column};
        }
    }
    return best;
}

}  // namespace bitqueens::solving
