// Counts the pairs of halves that make a solution.
#pragma once

#include <array>

#include "count/halves/words.h"
#include "count/tasks.h"

namespace bitqueens::counting::halves {

/// A join splits its lists on this many bits at most.
inline constexpr std::size_t kMostSplits = 16;

/// The lists that a join works in, kept from one to the next.
template <typename Word>
struct JoinSpace {
    /// One for each depth of splitting.
    std::array<WordList<Word>, kMostSplits> having, lacking;
};

/// How many pairs of a word from each list share no bit. Words are never 0 and use the low `bits`
/// only. Both lists are spoilt. The unit of work is one word tested against a block.
Count join(WordList<NarrowWord>& some, WordList<NarrowWord>& others, int bits,
           JoinSpace<NarrowWord>& space, WorkMeter& meter);
Count join(WordList<WideWord>& some, WordList<WideWord>& others, int bits,
           JoinSpace<WideWord>& space, WorkMeter& meter);

}  // namespace bitqueens::counting::halves
