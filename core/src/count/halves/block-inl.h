// Tests a word against a block of words at once: as many as a vector has bits. Highway includes
// this file once for each instruction set.
#if defined(BITQUEENS_HALVES_BLOCK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BITQUEENS_HALVES_BLOCK_INL
#undef BITQUEENS_HALVES_BLOCK_INL
#else
#define BITQUEENS_HALVES_BLOCK_INL
#endif

#include <limits>

#include "count/halves/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bitqueens::counting::halves::HWY_NAMESPACE {

/// A block turned on its side: for each bit of a word, the set of the block's words that have it.
template <typename Word>
class BitSets {
public:
    static constexpr std::size_t kBits = std::numeric_limits<Word>::digits;

    static std::size_t capacity() { return kBits * hn::Lanes(Tag<Word>()); }

    /// A short block is filled up with words that clash with everything.
    explicit BitSets(std::span<const Word> block) {
        std::copy(block.begin(), block.end(), sets_.begin());
        std::fill(sets_.begin() + block.size(), sets_.end(), ~Word{0});
        transpose<kBits / 2>();
    }

    HWY_INLINE Vector<Word> having(std::size_t bit) const {
        const Tag<Word> tag;
        return hn::Load(tag, &sets_[bit * hn::Lanes(tag)]);
    }

    Count countHaving(std::size_t bit) const {
        return hn::GetLane(hn::SumOfLanes(Tag<Word>(), hn::PopulationCount(having(bit))));
    }

private:
    /// Each lane holds a square of bits. This swaps the off-diagonal quarters of every square of
    /// side 2 * Side within it, and goes on to smaller squares.
    template <int Side>
    HWY_INLINE void transpose() {
        const Tag<Word> tag;
        const auto lowParts = everyLane<Word>(~Mask{0} / (bitAt(Side) + 1));
        HWY_UNROLL(16)
        for (std::size_t pair = 0; pair < kBits / 2; ++pair) {
            const std::size_t row = pair / Side * 2 * Side + pair % Side;
            const auto upper = having(row);
            const auto lower = having(row + Side);
            const auto change = hn::And(hn::Xor(hn::ShiftRight<Side>(upper), lower), lowParts);
            hn::Store(hn::Xor(upper, hn::ShiftLeft<Side>(change)), tag,
                      &sets_[row * hn::Lanes(tag)]);
            hn::Store(hn::Xor(lower, change), tag, &sets_[(row + Side) * hn::Lanes(tag)]);
        }
        if constexpr (Side > 1) transpose<Side / 2>();
    }

    HWY_ALIGN std::array<Word, kBits * hn::MaxLanes(Tag<Word>())> sets_;
};

/// Reads a word as digits. For each value of each digit it has the set of the block's words that
/// share no bit with it, so the words that fit are the AND of a few sets.
template <typename Word, int Digits, int DigitBits>
class BlockTable {
public:
    /// Only the low `bits` of a word are in use.
    BlockTable(std::span<const Word> block, int bits) {
        const BitSets<Word> sets(block);
        for (int digit = 0; digit < Digits; ++digit) {
            Word* const row = &table_[digit * kValues * hn::Lanes(kTag)];
            const int firstBit = digit * DigitBits;
            // Padding looks up the last value, which a digit that is cut short does not reach.
            hn::Store(hn::Zero(kTag), kTag,
                      row + (kPaddingWord >> firstBit) % kValues * hn::Lanes(kTag));
            hn::Store(everyLane<Word>(~Mask{0}), kTag, row);
            for (int bit = 0; bit < std::min(DigitBits, bits - firstBit); ++bit) {
                const auto clashing = sets.having(firstBit + bit);
                const std::size_t known = hn::Lanes(kTag) << bit;
                HWY_UNROLL(4)
                for (std::size_t i = 0; i < known; i += hn::Lanes(kTag)) {
                    hn::Store(hn::AndNot(clashing, hn::Load(kTag, row + i)), kTag, row + known + i);
                }
            }
        }
    }

    /// How many pairs of a word of the block and a word of a padded list share no bit.
    HWY_INLINE Count pairsWith(std::span<const Word> list) const {
        // Carry-save addition: only every eighth set needs its bits counted.
        auto ones = hn::Zero(kTag);
        auto twos = ones;
        auto fours = ones;
        auto eights = ones;
        static_assert(kPadding >= 8);
        for (std::size_t i = 0; i < list.size(); i += 8) {
            const Word* const words = list.data() + i;
            const auto first = addFour(words, ones, twos);
            const auto second = addFour(words + 4, ones, twos);
            eights = hn::Add(eights, hn::PopulationCount(carryOf(fours, first, second)));
        }
        auto total = hn::Add(hn::ShiftLeft<1>(eights), hn::PopulationCount(fours));
        total = hn::Add(hn::ShiftLeft<1>(total), hn::PopulationCount(twos));
        total = hn::Add(hn::ShiftLeft<1>(total), hn::PopulationCount(ones));
        return hn::GetLane(hn::SumOfLanes(kTag, total));
    }

private:
    static constexpr std::size_t kValues = std::size_t{1} << DigitBits;
    static constexpr Word kPaddingWord = ~Word{0};
    static constexpr Tag<Word> kTag{};

    /// Adds three bits in every place: `sum` keeps the low bit, and the high one is returned.
    static HWY_INLINE Vector<Word> carryOf(Vector<Word>& sum, Vector<Word> a, Vector<Word> b) {
        const auto either = hn::Xor(a, b);
        const auto carry = hn::Or(hn::And(a, b), hn::And(sum, either));
        sum = hn::Xor(sum, either);
        return carry;
    }

    HWY_INLINE Vector<Word> addFour(const Word* words, Vector<Word>& ones,
                                    Vector<Word>& twos) const {
        const auto first = carryOf(ones, fitting(words[0]), fitting(words[1]));
        const auto second = carryOf(ones, fitting(words[2]), fitting(words[3]));
        return carryOf(twos, first, second);
    }

    template <int Digit = 0>
    HWY_INLINE Vector<Word> fitting(Word word) const {
        const std::size_t value = (word >> (Digit * DigitBits)) % kValues;
        const Word* const row = &table_[Digit * kValues * hn::Lanes(kTag)];
        const auto set = hn::Load(kTag, row + value * hn::Lanes(kTag));
        if constexpr (Digit + 1 < Digits) return hn::And(set, fitting<Digit + 1>(word));
        return set;
    }

    HWY_ALIGN std::array<Word, Digits * kValues * hn::MaxLanes(Tag<Word>())> table_;
};

}  // namespace bitqueens::counting::halves::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
