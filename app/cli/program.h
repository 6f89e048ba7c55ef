// What `main` is made of.
#pragma once

#include <span>

#include "cli/console.h"

namespace bitqueens::cli {

/// All of bitqueens-cli but its signals. The arguments are UTF-8, without the program's name.
ExitStatus runProgram(std::span<const std::string> arguments, const Console& console);

/// The shells of Windows leave `*.in` for the program to expand. This replaces each argument that
/// has `*` or `?` with the paths that it matches, in order, ignoring the case of A to Z. One that
/// matches nothing stays, as do options and their values.
std::vector<std::string> expandWildcards(std::span<const std::string> arguments);

// platform_posix.cpp and platform_windows.cpp each define these three.

/// The standard streams, with Ctrl-C wired to the interrupt. Call it once.
Console connectConsole();

/// The arguments after the program's name, in UTF-8 and with wildcards expanded.
std::vector<std::string> argumentsOf(int argc, char** argv);

/// Ends the process as the interrupt would have, had it not been deferred.
void endAsInterrupted();

}  // namespace bitqueens::cli
