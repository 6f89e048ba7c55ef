#include "writing.h"

#include "notation.h"
#include "presets.h"

namespace bitqueens {

HoleTexts rightTexts(bool withBlocks) {
    return textsOf(withBlocks ? Preset::Right : Preset::IgnoresBlocks);
}

HoleTexts textsAtStart(const Writing& writing, const HoleTexts& own, HoleTexts ours) {
    for (const Hole hole : kHoles) {
        const bool serves = !own[hole].empty() &&
                            (mentions(own[hole], "blocked") || !mentions(ours[hole], "blocked"));
        if (serves) ours[hole] = own[hole];
        if (writing.holes.contains(hole)) ours[hole].clear();
    }
    for (const auto& [hole, text] : writing.start) ours[hole] = text;
    return ours;
}

Writing writingToMend(const HoleTexts& texts) {
    Writing writing;
    for (const Hole hole : kHoles) {
        if (texts[hole] == rightTexts(true)[hole]) continue;
        writing.holes.insert(hole);
        writing.start[hole] = texts[hole];
    }
    if (writing.holes.empty()) writing.holes = everyHole();
    return writing;
}

}  // namespace bitqueens
