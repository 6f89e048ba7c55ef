#include "search/instruction.h"

#include <algorithm>
#include <array>

namespace bitqueens {
namespace {

constexpr auto kNames = std::to_array<std::string_view>(
    {"start",      "enter",    "test-full",  "count",     "or-ld",   "or-rd",
     "or-blocked", "invert",   "keep-board", "loop-test", "negate",  "lowest-bit",
     "remove-bit", "join-row", "join-ld",    "shift-ld",  "join-rd", "shift-rd",
     "next-row",   "resume",   "loop-end",   "finish"});
static_assert(kNames.size() == static_cast<std::size_t>(Instruction::Finish) + 1);

}  // namespace

std::string_view nameOf(Instruction instruction) {
    return kNames.at(static_cast<std::size_t>(instruction));
}

std::optional<Instruction> instructionNamed(std::string_view name) {
    const auto found = std::ranges::find(kNames, name);
    if (found == kNames.end()) return std::nullopt;
    return static_cast<Instruction>(found - kNames.begin());
}

}  // namespace bitqueens
