// Adds a row to whole lists of halves at once.
#pragma once

#include "count/halves/words.h"

namespace bitqueens::counting::halves {

/// A padded list of halves, and a queen for their next row.
template <typename Word>
struct Extension {
    const Word* words;
    std::size_t size;
    /// A half with any of these bits is dropped. Never 0.
    Mask clashes;
    /// The queen's own bits, which the others gain after they have advanced.
    Mask queen;
};

/// Replaces `out` with all the halves that the extensions give.
void extend(std::span<const Extension<NarrowWord>> extensions, const Advance& advance,
            WordList<NarrowWord>& out);
void extend(std::span<const Extension<WideWord>> extensions, const Advance& advance,
            WordList<WideWord>& out);

}  // namespace bitqueens::counting::halves
