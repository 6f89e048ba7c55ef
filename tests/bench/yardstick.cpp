#include "yardstick.h"

#include <array>
#include <cstdint>

namespace bitqueens::bench {
namespace {

using Word = std::uint32_t;

/// A global, as in the contest programs: one more argument would slow the recursion down.
Word all = 0;

Count place(Word row, Word ld, Word rd, const Word* blocked) {
    if (row == all) return 1;
    Count solutions = 0;
    Word pos = all & ~(row | ld | rd | *blocked);
    while (pos != 0) {
        const Word p = pos & (~pos + 1);
        solutions += place(row | p, (ld | p) << 1, (rd | p) >> 1, blocked + 1);
        pos &= pos - 1;
    }
    return solutions;
}

}  // namespace

Count countWithYardstick(const Board& board) {
    all = static_cast<Word>(lowBits(board.size()));
    std::array<Word, kMaxYardstickSize> blocked{};
    for (int row = 0; row < board.size(); ++row) {
        blocked.at(row) = static_cast<Word>(~board.openColumns(row));
    }
    return place(0, 0, 0, blocked.data());
}

}  // namespace bitqueens::bench
