// Vectors of words. Highway includes this file once for each instruction set.
#if defined(BITQUEENS_HALVES_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BITQUEENS_HALVES_LANES_INL
#undef BITQUEENS_HALVES_LANES_INL
#else
#define BITQUEENS_HALVES_LANES_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <type_traits>

#include "count/halves/words.h"
#include "count/packing.h"

HWY_BEFORE_NAMESPACE();
namespace bitqueens::counting::halves::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// As wide as the packing table allows.
template <typename Word>
using Tag = hn::CappedTag<Word, kMostLanesOf<Word>>;
template <typename Word>
using Vector = hn::Vec<Tag<Word>>;
static_assert(kMostLanesOf<NarrowWord> <= kPadding);

template <typename Word>
HWY_INLINE Vector<Word> everyLane(Mask bits) {
    return hn::Set(Tag<Word>(), static_cast<Word>(bits));
}

/// The lanes in which the two have no bit in common.
template <typename Word>
HWY_INLINE hn::Mask<Tag<Word>> disjoint(Vector<Word> some, Vector<Word> others) {
    return hn::Eq(hn::And(some, others), hn::Zero(Tag<Word>()));
}

/// Writes the chosen lanes from `out` on, and returns their end. A whole vector is overwritten.
template <typename Word>
HWY_INLINE Word* append(Word* out, Vector<Word> words, hn::Mask<Tag<Word>> chosen) {
    const Tag<Word> tag;
#if HWY_TARGET == HWY_SCALAR
    hn::StoreU(words, tag, out);
    return out + hn::CountTrue(tag, chosen);
#else
    // A wide word moves as two narrow ones, so one table serves both.
    const hn::Repartition<NarrowWord, Tag<Word>> narrow;
    const auto parts = hn::MaskFromVec(hn::BitCast(narrow, hn::VecFromMask(tag, chosen)));
    std::array<std::uint8_t, 8> set{};  // Highway asks for eight bytes, and fills one.
    hn::StoreMaskBits(narrow, parts, set.data());
    const auto packing = hn::SetTableIndices(narrow, kPackingsOf<NarrowWord>[set[0]].data());
    const auto packed = hn::TableLookupLanes(hn::BitCast(narrow, words), packing);
    hn::StoreU(hn::BitCast(tag, packed), tag, out);
    constexpr std::size_t kParts = std::is_same_v<Word, WideWord> ? 2 : 1;
    return out + hn::CountTrue(narrow, parts) / kParts;
#endif
}

}  // namespace bitqueens::counting::halves::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
