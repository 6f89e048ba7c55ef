// Names for traces and stored positions: never change one. Internal: not installed.
#pragma once

#include <bitqueens/search.h>

#include <optional>
#include <string_view>

namespace bitqueens {

std::string_view nameOf(Instruction instruction);
std::optional<Instruction> instructionNamed(std::string_view name);

}  // namespace bitqueens
