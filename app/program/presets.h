// The programs that a student can start from.
#pragma once

#include "program/search_program.h"

namespace bitqueens {

enum class Preset {
    Right,
    Blank,
    // Those of Fault.
    NoShifts,
    NoRd,
    NoBrackets,
    SwappedShifts,
    // Other common mistakes.
    SameShift,
    AllWithoutBrackets,
    NotForInvert,
    LogicalAnd,
    NoTrim,
    NoCrossingOff,
    IgnoresBlocks,
};

inline constexpr std::array kCommonMistakes = {
    Preset::NoShifts,      Preset::NoRd,         Preset::NoBrackets,
    Preset::SwappedShifts, Preset::SameShift,    Preset::AllWithoutBrackets,
    Preset::NotForInvert,  Preset::LogicalAnd,   Preset::NoTrim,
    Preset::NoCrossingOff, Preset::IgnoresBlocks};

BoxTexts textsOf(Preset preset);
/// For any but the blank one.
SearchProgram programOf(Preset preset);
/// The one that makes the same masks as the compiled search with that fault.
Preset presetOf(Fault fault);
/// The other way round, for a lesson file, in which a scene can step through a fault.
std::optional<Fault> faultOf(const SearchProgram& program);
bool isPreset(const BoxTexts& texts);

}  // namespace bitqueens
