#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/option.h"
#include "cli/request.h"

namespace bitqueens::cli {

/// All that a command works on, read and checked.
struct Job {
    const Request& request;
    const std::vector<Input>& inputs;
    const Console& console;
};

/// What follows a command's name, apart from options.
enum class Operands { Boards, Sizes, Programs, None };

struct Command {
    std::string name;
    std::string summary;
    /// Indented lines of shell for the end of its help. The tests of the docs run them.
    std::string examples;
    /// Beyond the common ones.
    std::vector<Option> options;
    ExitStatus (*run)(const Job& job) = nullptr;
    Operands operands = Operands::Boards;
    /// Only with Operands::Sizes: what is wrong with a size, if anything can be.
    std::optional<std::string> (*problemWithSize)(int size) = nullptr;
};

// Each has its own file in commands/, and is listed in program.cpp.
Command countCommand();
Command traceCommand();
Command solveCommand();
Command heatCommand();
Command puzzleCommand();
Command randomCommand();
Command densityCommand();
Command estimateCommand();
Command explainCommand();
Command showCommand();
Command checkCommand();
Command testsCommand();

}  // namespace bitqueens::cli
