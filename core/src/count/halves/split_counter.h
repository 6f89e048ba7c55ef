#pragma once

#include <utility>

#include "count/halves/join.h"
#include "count/halves/lists.h"

namespace bitqueens::counting::halves {

/// One thread's means to count the solutions whose top half has a given set of columns.
template <typename Word>
class SplitCounter {
public:
    SplitCounter(const CutBoard& board, ListStore<Word>& topStore, ListStore<Word>& bottomStore)
        : board_(board),
          topMaker_(board.size(), board.top(), topStore),
          bottomMaker_(board.size(), board.bottom(), bottomStore) {}

    /// Each split counts by its weight, so only the sum over all sets is a number of solutions.
    Count count(Mask topColumns, WorkMeter& meter) {
        const Mask rest = lowBits(board_.size()) ^ topColumns;
        if (board_.hasMiddleRow()) return countAroundMiddle(topColumns, rest, meter);
        const int weight = board_.weightOf(topColumns, rest);
        if (weight == 0) return 0;
        topMaker_.listTops(topColumns, meter, tops_);
        return weight * joinWithBottoms(rest, 0, meter);
    }

private:
    /// The middle queen joins the top half, and bottoms that she attacks are never listed.
    Count countAroundMiddle(Mask topColumns, Mask rest, WorkMeter& meter) {
        const int n = board_.size();
        Count total = 0;
        bool listed = false;
        for (Mask middles = rest & board_.middle(); middles != 0; middles &= middles - 1) {
            const int column = bitIndex(middles);
            const Mask bottomColumns = rest ^ bitAt(column);
            const int weight = board_.weightOf(topColumns, bottomColumns);
            if (weight == 0) continue;
            if (!meter.carryOn(0)) break;
            if (!std::exchange(listed, true)) topMaker_.listTops(topColumns, meter, aboveMiddle_);
            const Extension<Word> middle{aboveMiddle_.data(), aboveMiddle_.size(),
                                         diagonalsInto(column, n), diagonalsFrom(column, n)};
            extend(std::span(&middle, 1), Advance::byOneRow(n), tops_);
            total += weight * joinWithBottoms(bottomColumns, middle.queen, meter);
        }
        return total;
    }

    Count joinWithBottoms(Mask columns, Mask taken, WorkMeter& meter) {
        if (tops_.size() == 0) return 0;
        bottomMaker_.listBottoms(columns, taken, meter, bottoms_);
        if (bottoms_.size() == 0) return 0;
        return join(tops_, bottoms_, wordBits(board_.size()), space_, meter);
    }

    const CutBoard& board_;
    ListMaker<Word> topMaker_;
    ListMaker<Word> bottomMaker_;
    WordList<Word> aboveMiddle_;
    WordList<Word> tops_;
    WordList<Word> bottoms_;
    JoinSpace<Word> space_;
};

}  // namespace bitqueens::counting::halves
