// What the program asks of the operating system. platform_posix.cpp and platform_windows.cpp each
// define all of it.
#pragma once

#include <string>
#include <vector>

#include "cli/console.h"

namespace bitqueens::cli {

/// The standard streams, with Ctrl-C wired to the interrupt. Call it once.
Console connectConsole();

/// The arguments after the program's name, in UTF-8 and with wildcards expanded.
std::vector<std::string> argumentsOf(int argc, char** argv);

/// Ends the process as the interrupt would have, had it not been deferred.
void endAsInterrupted();

}  // namespace bitqueens::cli
