#pragma once

#include <span>
#include <string>
#include <variant>

#include "cli/command.h"

namespace bitqueens::cli {

struct Invocation {
    const Command* command = nullptr;
    Request request;
    /// Options whose values are wrong.
    Problems problems;
};

/// A status if the arguments have been answered already: by help, the version or a usage error.
std::variant<Invocation, ExitStatus> parseArguments(std::span<const std::string> arguments,
                                                    std::span<const Command> commands,
                                                    const Console& console);

}  // namespace bitqueens::cli
