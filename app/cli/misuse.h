// Mistakes in the use of options, in plainer words than the parser has for them.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "command.h"

namespace bitqueens::cli {

/// For arguments that do not start with a command.
std::string describeMissingCommand(std::span<const std::string> arguments,
                                   std::span<const Command> commands);

/// The first mistake in the words after a command, which takes these options.
std::optional<std::string> misuseIn(std::span<const std::string> words, const Command& command,
                                    std::span<const Option> options);

}  // namespace bitqueens::cli
