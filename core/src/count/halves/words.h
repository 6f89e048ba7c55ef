// A half-filled board as one word: the diagonals that its queens send across its inner edge.
//
// Two diagonals cross that edge between columns c and c + 1. Bit c is the one that is heading
// right, and bit n - 1 + c the one that is heading left. A half with a queen in it is never 0.
#pragma once

#include <bitqueens/bits.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>

namespace bitqueens::counting::halves {

/// Above this, the lists of a few threads outgrow the memory that a count may take.
inline constexpr int kLargestBoard = 22;
inline constexpr int kMostRows = kLargestBoard / 2;

using NarrowWord = std::uint32_t;
using WideWord = std::uint64_t;

constexpr int wordBits(int n) {
    return 2 * (n - 1);
}

constexpr bool fitsNarrowWord(int n) {
    return wordBits(n) <= std::numeric_limits<NarrowWord>::digits;
}

/// The diagonals that run into a square of the next row.
constexpr Mask diagonalsInto(int column, int n) {
    const Mask gaps = lowBits(n - 1);
    return bitAt(column) >> 1 | (bitAt(column) & gaps) << (n - 1);
}

/// The diagonals that leave a queen in the last row.
constexpr Mask diagonalsFrom(int column, int n) {
    const Mask gaps = lowBits(n - 1);
    return (bitAt(column) & gaps) | bitAt(column) >> 1 << (n - 1);
}

/// What one more row does to a word: some bits move up, some move down, and two leave the board.
struct Advance {
    int distance = 1;
    /// Where the bits that move up, and those that move down, may land.
    Mask risen = 0;
    Mask fallen = 0;

    static constexpr Advance byOneRow(int n) {
        const Mask gaps = lowBits(n - 1);
        return {1, gaps & gaps << 1, gaps >> 1 << (n - 1)};
    }

    /// Also swaps the headings, which gives the word as the other half sees it.
    static constexpr Advance andTurnRound(int n) {
        const Mask gaps = lowBits(n - 1);
        return {n, (gaps & gaps << 1) << (n - 1), gaps >> 1};
    }

    /// The bits that will end up among `bits`.
    constexpr Mask sourcesOf(Mask bits) const {
        return (bits & risen) >> distance | (bits & fallen) << distance;
    }
};

/// A list is followed by this many words of all ones. They clash with everything, so a loop may
/// run past the end and needs no special last round.
inline constexpr std::size_t kPadding = 8;

/// A padded list of words whose memory is reused, and never cleared.
template <typename Word>
class WordList {
public:
    /// Drops the words, and gives room to write up to `most` new ones.
    Word* overwrite(std::size_t most) {
        if (most + kPadding > capacity_) {
            const std::size_t capacity = most + most / 4 + kPadding;
            words_.reset(new Word[capacity]);
            capacity_ = capacity;
        }
        size_ = 0;
        return words_.get();
    }

    /// Keeps the first `size` of the words that were written.
    void endAt(std::size_t size) {
        size_ = size;
        std::fill_n(words_.get() + size, kPadding, ~Word{0});
    }

    Word* data() { return words_.get(); }
    std::size_t size() const { return size_; }
    std::span<const Word> words() const { return {words_.get(), size_}; }

private:
    std::unique_ptr<Word[]> words_;
    std::size_t capacity_ = 0;
    std::size_t size_ = 0;
};

}  // namespace bitqueens::counting::halves
