// One list is cut into blocks, and the other is run past each block's table. Before that, the
// words that have a much-used bit are set apart: they need only meet the words that lack it.
#include "count/halves/join.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "count/halves/join.cpp"
#include <hwy/foreach_target.h>
// It must follow foreach_target.h.
#include "count/halves/block-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bitqueens::counting::halves::HWY_NAMESPACE {
namespace {

/// Making a block's table costs as much as running this many words past it.
constexpr std::size_t kTableCost = 150;
/// Running one word past a table costs as much as this many plain tests of a vector.
constexpr std::size_t kLookupCost = 5;
/// With fewer words to run past, a split costs more than it saves.
constexpr std::size_t kFewestToSplit = 100;
/// Splitting ends after this many bits that too few words had to fill a block.
constexpr int kMostMisses = 2;

template <typename Word>
Count pairsOneByOne(std::span<const Word> few, std::span<const Word> padded) {
    const Tag<Word> tag;
    auto pairs = hn::Zero(tag);
    for (std::size_t i = 0; i < padded.size(); i += hn::Lanes(tag)) {
        const auto words = hn::LoadU(tag, padded.data() + i);
        HWY_UNROLL(4)
        for (const Word word : few) {
            // A true lane is -1.
            pairs = hn::Sub(pairs, hn::VecFromMask(tag, disjoint<Word>(words, hn::Set(tag, word))));
        }
    }
    return hn::GetLane(hn::SumOfLanes(tag, pairs));
}

template <typename Word>
void copyLacking(std::span<const Word> list, Mask bit, WordList<Word>& out) {
    const Tag<Word> tag;
    Word* end = out.overwrite(list.size());
    for (std::size_t i = 0; i < list.size(); i += hn::Lanes(tag)) {
        const auto words = hn::LoadU(tag, list.data() + i);
        end = append(end, words, disjoint<Word>(words, everyLane<Word>(bit)));
    }
    out.endAt(end - out.data());
}

/// Moves the words that have `bit` to `out`, but no more than leave the blocks as few as they were.
template <typename Word>
void moveHaving(WordList<Word>& list, Mask bit, WordList<Word>& out) {
    const Tag<Word> tag;
    const std::size_t size = list.size();
    Word* const first = list.data();
    Word* stayed = first;
    Word* moved = out.overwrite(size);
    for (std::size_t i = 0; i < size; i += hn::Lanes(tag)) {
        const auto words = hn::LoadU(tag, first + i);
        const auto lacks = disjoint<Word>(words, everyLane<Word>(bit));
        stayed = append(stayed, words, lacks);
        moved = append(moved, words, hn::Not(lacks));
    }
    // The padding has the bit too, so the end of `out` tells nothing.
    const std::size_t having = size - (stayed - first);
    const std::size_t block = BitSets<Word>::capacity();
    const std::size_t vacant = (block - size % block) % block;
    const std::size_t taken = std::min(having, (having + vacant) / block * block);
    std::copy(out.data() + taken, out.data() + having, stayed);
    list.endAt(size - taken);
    out.endAt(taken);
}

/// Up to a block of words from all over the list, whose neighbours are much alike.
template <typename Word>
BitSets<Word> sampleOf(std::span<const Word> list) {
    const Tag<Word> tag;
    if (list.size() <= BitSets<Word>::capacity()) return BitSets<Word>(list);
    std::array<Word, BitSets<Word>::kBits * hn::MaxLanes(tag)> sample;
    for (std::size_t i = 0; i < BitSets<Word>::kBits; ++i) {
        const Word* const run = list.data() + i * list.size() / BitSets<Word>::kBits;
        hn::StoreU(hn::LoadU(tag, run), tag, &sample[i * hn::Lanes(tag)]);
    }
    return BitSets<Word>({sample.data(), BitSets<Word>::capacity()});
}

template <typename Word, int Digits, int DigitBits>
class Join {
public:
    Join(int bits, JoinSpace<Word>& space, WorkMeter& meter)
        : bits_(bits), space_(space), meter_(meter) {}

    Count count(WordList<Word>& some, WordList<Word>& others) {
        const bool swap = costOf(others.size(), some.size()) < costOf(some.size(), others.size());
        WordList<Word>& tabled = swap ? others : some;
        const std::span<const Word> passing = (swap ? some : others).words();
        if (!worthSplitting(tabled.size(), passing.size()))
            return byBlocks(tabled.words(), passing);
        rankBits(tabled.words(), passing);
        return bySplitting(tabled, passing, 0, 0);
    }

private:
    static std::size_t block() { return BitSets<Word>::capacity(); }

    static bool worthSplitting(std::size_t tabled, std::size_t passing) {
        return tabled > block() && passing >= kFewestToSplit;
    }

    static std::size_t costOf(std::size_t tabled, std::size_t passing) {
        return (tabled + block() - 1) / block() * (kTableCost + passing);
    }

    /// Scores each bit by how many pairs clash on it.
    void rankBits(std::span<const Word> tabled, std::span<const Word> passing) {
        const BitSets<Word> some = sampleOf(tabled);
        const BitSets<Word> others = sampleOf(passing);
        const std::size_t filling = block() - std::min(block(), passing.size());
        for (int bit = 0; bit < bits_; ++bit) {
            const Count clashes = some.countHaving(bit) * (others.countHaving(bit) - filling);
            scores_[bit] = static_cast<std::uint32_t>(clashes * kMaxSize + bit);
        }
        ranked_ = 0;
    }

    /// The bits are put in order only as far as they are asked for.
    Mask bitOfRank(std::size_t rank) {
        if (rank == ranked_) {
            std::uint32_t best = 0;
            for (int bit = 0; bit < bits_; ++bit) best = std::max(best, scores_[bit]);
            scores_[best % kMaxSize] = 0;
            order_[ranked_++] = bitAt(static_cast<int>(best % kMaxSize));
        }
        return order_[rank];
    }

    /// Splits on the bits from `rank` on. What is set apart goes one `depth` down.
    Count bySplitting(WordList<Word>& tabled, std::span<const Word> passing, std::size_t rank,
                      std::size_t depth) {
        Count pairs = 0;
        int misses = 0;
        for (; rank < kMostSplits && misses < kMostMisses; ++rank) {
            if (!worthSplitting(tabled.size(), passing.size())) break;
            const Mask bit = bitOfRank(rank);
            WordList<Word>& having = space_.having[depth];
            WordList<Word>& lacking = space_.lacking[depth];
            moveHaving(tabled, bit, having);
            if (having.size() == 0) {
                ++misses;
                continue;
            }
            copyLacking(passing, bit, lacking);
            pairs += bySplitting(having, lacking.words(), rank + 1, depth + 1);
            if (!meter_.carryOn(0)) return 0;
        }
        return pairs + byBlocks(tabled.words(), passing);
    }

    HWY_NOINLINE Count byBlocks(std::span<const Word> tabled, std::span<const Word> passing) {
        const std::size_t vectors = passing.size() / hn::Lanes(Tag<Word>()) + 1;
        Count pairs = 0;
        for (std::size_t at = 0; at < tabled.size() && meter_.carryOn(kTableCost + passing.size());
             at += block()) {
            const auto words = tabled.subspan(at, std::min(block(), tabled.size() - at));
            if (words.size() * vectors < kLookupCost * (kTableCost + passing.size())) {
                pairs += pairsOneByOne(words, passing);
            } else {
                pairs += BlockTable<Word, Digits, DigitBits>(words, bits_).pairsWith(passing);
            }
        }
        return pairs;
    }

    int bits_;
    JoinSpace<Word>& space_;
    WorkMeter& meter_;
    /// The bit itself is in the low six bits of its score.
    std::array<std::uint32_t, kMaxSize> scores_;
    std::array<Mask, kMostSplits> order_;
    std::size_t ranked_ = 0;
};

// Digits of six or seven bits keep a table in the first-level cache.
Count joinNarrow(WordList<NarrowWord>& some, WordList<NarrowWord>& others, int bits,
                 JoinSpace<NarrowWord>& space, WorkMeter& meter) {
    if (bits <= 30) return Join<NarrowWord, 5, 6>(bits, space, meter).count(some, others);
    return Join<NarrowWord, 5, 7>(bits, space, meter).count(some, others);
}

Count joinWide(WordList<WideWord>& some, WordList<WideWord>& others, int bits,
               JoinSpace<WideWord>& space, WorkMeter& meter) {
    static_assert(wordBits(kLargestBoard) <= 6 * 7);
    if (bits <= 35) return Join<WideWord, 5, 7>(bits, space, meter).count(some, others);
    return Join<WideWord, 6, 7>(bits, space, meter).count(some, others);
}

}  // namespace
}  // namespace bitqueens::counting::halves::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bitqueens::counting::halves {

HWY_EXPORT(joinNarrow);
HWY_EXPORT(joinWide);

Count join(WordList<NarrowWord>& some, WordList<NarrowWord>& others, int bits,
           JoinSpace<NarrowWord>& space, WorkMeter& meter) {
    return HWY_DYNAMIC_DISPATCH(joinNarrow)(some, others, bits, space, meter);
}

Count join(WordList<WideWord>& some, WordList<WideWord>& others, int bits,
           JoinSpace<WideWord>& space, WorkMeter& meter) {
    return HWY_DYNAMIC_DISPATCH(joinWide)(some, others, bits, space, meter);
}

}  // namespace bitqueens::counting::halves
#endif
