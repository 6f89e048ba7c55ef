#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/console.h"
#include "cli/request.h"
#include "io/board_loader.h"
#include "io/board_sentences.h"
#include "io/option.h"

namespace bitqueens::cli {

using Input = NamedBoard;

/// All that a command works on, read and checked.
struct Job {
    const Request& request;
    const std::vector<Input>& inputs;
    const Console& console;
};

/// What follows a command's name, apart from options.
enum class Operands { Boards, Sizes, Programs, Code, None };

struct Command {
    std::string name;
    ExitStatus (*run)(const Job& job) = nullptr;
    Operands operands = Operands::Boards;
    std::string summary;
    /// Further sentences, for the man page alone.
    std::string details;
    /// Indented lines of shell for the end of its help. The tests of the docs run them.
    std::string examples;
    std::vector<Option> options;
    /// Only with Operands::Sizes: what is wrong with a size, if anything can be.
    std::optional<std::string> (*problemWithSize)(int size) = nullptr;
};

/// The options store their values in `request`, which must outlive them.
std::vector<Command> commandTable(Request& request);

// Defined in commands/.
ExitStatus runBits(const Job& job);
ExitStatus runCheck(const Job& job);
ExitStatus runCount(const Job& job);
ExitStatus runDensity(const Job& job);
ExitStatus runEstimate(const Job& job);
ExitStatus runExplain(const Job& job);
ExitStatus runHeat(const Job& job);
ExitStatus runPuzzle(const Job& job);
ExitStatus runRandom(const Job& job);
ExitStatus runSolve(const Job& job);
ExitStatus runTests(const Job& job);
ExitStatus runTrace(const Job& job);
ExitStatus runTraceOfProgram(const Job& job);

}  // namespace bitqueens::cli
