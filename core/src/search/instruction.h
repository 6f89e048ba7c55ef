#pragma once

#include <bitqueens/search.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace bitqueens {

/// For traces and stored positions: never change one.
inline constexpr auto kInstructionNames = std::to_array<std::string_view>(
    {"start",      "enter",    "test-full",  "count",     "or-ld",   "or-rd",
     "or-blocked", "invert",   "keep-board", "loop-test", "negate",  "lowest-bit",
     "remove-bit", "join-row", "join-ld",    "shift-ld",  "join-rd", "shift-rd",
     "next-row",   "resume",   "loop-end",   "finish"});
static_assert(kInstructionNames.size() == static_cast<std::size_t>(Instruction::Finish) + 1);

inline std::string_view nameOf(Instruction instruction) {
    return kInstructionNames.at(static_cast<std::size_t>(instruction));
}

inline std::optional<Instruction> instructionNamed(std::string_view name) {
    const auto found = std::ranges::find(kInstructionNames, name);
    if (found == kInstructionNames.end()) return std::nullopt;
    return static_cast<Instruction>(found - kInstructionNames.begin());
}

/// Whether a step of that size ends after that instruction, in a call that `counts` a solution or
/// not.
constexpr bool endsStep(Instruction instruction, StepSize size, int depth, bool counts) {
    using enum Instruction;
    if (size == StepSize::Operator) return true;
    switch (instruction) {
        case Start:
        case Finish:
        case CountSolution: return true;
        case Resume: return size <= StepSize::Queen;
        case KeepBoard: return size <= (depth > 0 ? StepSize::Queen : StepSize::Line);
        // A true test shares its line with the count.
        case TestFull: return size == StepSize::Line && !counts;
        case Enter:
        case LoopTest:
        case LowestBit:
        case RemoveBit:
        case NextRow:
        case LoopEnd: return size == StepSize::Line;
        default: return false;
    }
}

}  // namespace bitqueens
