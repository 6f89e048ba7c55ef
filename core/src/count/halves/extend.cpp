#include "count/halves/extend.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "count/halves/extend.cpp"
#include <hwy/foreach_target.h>
// It must follow foreach_target.h.
#include "count/halves/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bitqueens::counting::halves::HWY_NAMESPACE {
namespace {

template <typename Word>
void extendInLanes(std::span<const Extension<Word>> extensions, const Advance& advance,
                   WordList<Word>& out) {
    const Tag<Word> tag;
    const int distance = advance.distance;
    const auto risen = everyLane<Word>(advance.risen);
    const auto fallen = everyLane<Word>(advance.fallen);

    std::size_t most = 0;
    for (const Extension<Word>& extension : extensions) most += extension.size;
    Word* end = out.overwrite(most);

    for (const Extension<Word> extension : extensions) {
        const auto clashes = everyLane<Word>(extension.clashes);
        const auto queen = everyLane<Word>(extension.queen);
        for (std::size_t i = 0; i < extension.size; i += hn::Lanes(tag)) {
            const auto words = hn::LoadU(tag, extension.words + i);
            const auto moved = hn::Or(hn::And(hn::ShiftLeftSame(words, distance), risen),
                                      hn::And(hn::ShiftRightSame(words, distance), fallen));
            end = append(end, hn::Or(moved, queen), disjoint<Word>(words, clashes));
        }
    }
    out.endAt(end - out.data());
}

void extendNarrow(std::span<const Extension<NarrowWord>> extensions, const Advance& advance,
                  WordList<NarrowWord>& out) {
    extendInLanes(extensions, advance, out);
}

void extendWide(std::span<const Extension<WideWord>> extensions, const Advance& advance,
                WordList<WideWord>& out) {
    extendInLanes(extensions, advance, out);
}

}  // namespace
}  // namespace bitqueens::counting::halves::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bitqueens::counting::halves {

HWY_EXPORT(extendNarrow);
HWY_EXPORT(extendWide);

void extend(std::span<const Extension<NarrowWord>> extensions, const Advance& advance,
            WordList<NarrowWord>& out) {
    HWY_DYNAMIC_DISPATCH(extendNarrow)(extensions, advance, out);
}

void extend(std::span<const Extension<WideWord>> extensions, const Advance& advance,
            WordList<WideWord>& out) {
    HWY_DYNAMIC_DISPATCH(extendWide)(extensions, advance, out);
}

}  // namespace bitqueens::counting::halves
#endif
