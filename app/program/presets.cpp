#include "program/presets.h"

#include <algorithm>

#include "program/listing.h"

namespace bitqueens {
namespace {

BoxTexts rightTextsWith(std::initializer_list<std::pair<CodeBox, const char*>> changes) {
    BoxTexts texts{{"(1 << n) - 1", "row == all", "all & ~(row | ld | rd | blocked[k])",
                    "pos & -pos", "pos -= p", "row | p", "(ld | p) << 1", "(rd | p) >> 1"}};
    for (const auto& [box, text] : changes) texts[box] = text;
    return texts;
}

}  // namespace

BoxTexts textsOf(Preset preset) {
    using enum CodeBox;
    const auto with = rightTextsWith;
    switch (preset) {
        case Preset::Right: break;
        case Preset::Blank: return {};
        case Preset::NoShifts: return with({{Ld, "ld | p"}, {Rd, "rd | p"}});
        case Preset::NoRd: return with({{Pos, "all & ~(row | ld | blocked[k])"}, {Rd, "rd"}});
        case Preset::NoBrackets: return with({{Ld, "ld | p << 1"}, {Rd, "rd | p >> 1"}});
        case Preset::SwappedShifts: return with({{Ld, "(ld | p) >> 1"}, {Rd, "(rd | p) << 1"}});
        case Preset::SameShift: return with({{Rd, "(rd | p) << 1"}});
        case Preset::AllWithoutBrackets: return with({{All, "1 << n - 1"}});
        case Preset::NotForInvert: return with({{Pos, "all & !(row | ld | rd | blocked[k])"}});
        case Preset::LogicalAnd: return with({{P, "pos && -pos"}});
        case Preset::NoTrim: return with({{Pos, "~(row | ld | rd | blocked[k])"}});
        case Preset::NoCrossingOff: return with({{CrossOff, "pos = pos"}});
        case Preset::IgnoresBlocks: return with({{Pos, "all & ~(row | ld | rd)"}});
    }
    return with({});
}

SearchProgram programOf(Preset preset) {
    return std::get<SearchProgram>(SearchProgram::parse(textsOf(preset)));
}

Preset presetOf(Fault fault) {
    using enum Preset;
    return std::array{Right, NoShifts, NoRd, NoBrackets, SwappedShifts}.at(static_cast<int>(fault));
}

std::optional<Fault> faultOf(const SearchProgram& program) {
    for (const Fault fault : kListedFaults) {
        if (program.texts() == textsOf(presetOf(fault))) return fault;
    }
    return std::nullopt;
}

bool isPreset(const BoxTexts& texts) {
    const auto matches = [&](Preset preset) { return textsOf(preset) == texts; };
    return matches(Preset::Right) || matches(Preset::Blank) ||
           std::ranges::any_of(kCommonMistakes, matches);
}

}  // namespace bitqueens
