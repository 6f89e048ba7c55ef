// Names for traces and stored positions: never change one.
#pragma once

#include <bitqueens/search.h>

#include <optional>
#include <string_view>

namespace bitqueens {

std::string_view nameOf(Instruction instruction);
std::optional<Instruction> instructionNamed(std::string_view name);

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
