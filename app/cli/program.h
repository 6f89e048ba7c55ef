#pragma once

#include <span>
#include <string>

#include "cli/console.h"

namespace bitqueens::cli {

/// All of bitqueens-cli but its signals. The arguments are UTF-8, without the program's name.
ExitStatus runProgram(std::span<const std::string> arguments, const Console& console);

}  // namespace bitqueens::cli
