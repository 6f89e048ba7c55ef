// The one file that includes CLI11, which is slow to compile.
#include "arguments.h"

#include <CLI/CLI.hpp>

#include "shared_options.h"

namespace bitqueens::cli {
namespace {

constexpr const char* kAboutBoards =
    R"(A BOARD is a size (8), a range of sizes (1..13), a board file, a folder of them,
or - for standard input. Sizes run from 1 to 64. Rows and columns count from 1,
from the top left. A board file holds the size, then the rows if it has any:
. is blocked, Q is a pinned queen, and any other character is open.
)";

constexpr const char* kAboutSizes = "A SIZE is a number (8) or a range (4..8).\n";

constexpr const char* kAboutPrograms =
    R"(A PROGRAM is a .cpp, .c or .py file, an executable, or a folder of them. It gets
a board on standard input, and in queens.in and mathgame.in. Its answer is the
last whole number that it writes. This is no sandbox: it runs with your rights.
)";

constexpr const char* kAboutStatus =
    R"(Exit status: 0 done, 1 solve found no solution or explain found one,
or check found a program that is not right, 2 bad input or use, 130 interrupted.)";

constexpr const char* kExamples = R"(  bitqueens-cli count 8                          # 92
  bitqueens-cli count queens.in -o queens.out
  bitqueens-cli solve 4                          # 2 4 1 3
  bitqueens-cli trace --help                     # its options and examples
)";

std::string footerWith(const std::string& examples, const char* aboutOperands) {
    return "Examples:\n" + examples + '\n' + aboutOperands + '\n' + kAboutStatus;
}

CLI::Option& addOption(CLI::App& app, const Option& option, Invocation& invocation) {
    const auto store = [option, &invocation](const CLI::results_t& values) {
        for (const std::string& value : values) {
            if (option.store(value, invocation.request)) continue;
            invocation.problems.push_back(option.name + " '" + value + "': expected " +
                                          option.expected);
        }
        return true;
    };
    CLI::Option* added = nullptr;
    if (option.valueName.empty()) {
        added = app.add_flag_callback(
            option.name, [store] { store({""}); }, option.help);
    } else {
        added = app.add_option(option.name, store, option.help)->type_name(option.valueName);
    }
    if (option.repeats) added->take_all();
    added->required(option.required);
    for (const std::string& other : option.excludes) added->excludes(other);
    return *added;
}

/// Returns what the help says about them.
const char* addOperands(CLI::App& app, Operands operands, Invocation& invocation) {
    const auto require = [&](const char* name, std::vector<std::string>& words, const char* help) {
        app.add_option(name, words, help)->type_name("")->required();
    };
    switch (operands) {
        case Operands::Boards:
            require("BOARD", invocation.request.boards, "A size, a range, a file, a folder or -");
            for (const Option& option : boardOptions()) addOption(app, option, invocation);
            return kAboutBoards;
        case Operands::Sizes:
            require("SIZE", invocation.request.boards, "A size or a range");
            // Left out of the help but still parsed, so that the refusal can give its reason.
            for (const Option& option : boardOptions()) {
                addOption(app, option, invocation).group("");
            }
            return kAboutSizes;
        case Operands::Programs:
            require("PROGRAM", invocation.request.programs, "A program, or a folder of them");
            return kAboutPrograms;
        case Operands::None: break;
    }
    return "";
}

void addCommand(CLI::App& program, const Command& command, Invocation& invocation) {
    CLI::App& app = *program.add_subcommand(command.name, command.summary);
    app.footer(footerWith(command.examples, addOperands(app, command.operands, invocation)));
    // Without operands there are no results to print.
    if (command.operands != Operands::None) {
        for (const Option& option : outputOptions()) addOption(app, option, invocation);
    }
    for (const Option& option : command.options) addOption(app, option, invocation);
    app.callback([&] { invocation.command = &command; });
}

std::string missingCommand(std::span<const std::string> arguments,
                           std::span<const Command> commands) {
    std::string message =
        arguments.empty() ? "no command given" : "'" + arguments[0] + "' is not a command";
    for (const Command& command : commands) {
        message += (&command == commands.data() ? "; start with one of: " : ", ") + command.name;
    }
    return message;
}

}  // namespace

std::variant<Invocation, ExitStatus> parseArguments(std::span<const std::string> arguments,
                                                    std::span<const Command> commands,
                                                    const Console& console) {
    Invocation invocation;
    CLI::App program("Counts, solves and traces N-Queens boards with blocked squares.",
                     "bitqueens-cli");
    // On Windows too, /boards/a.in is a path.
    program.allow_windows_style_options(false);
    program.set_version_flag("--version", "bitqueens-cli " BITQUEENS_VERSION);
    program.footer(footerWith(kExamples, kAboutBoards));
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    program.require_subcommand(1);
    for (const Command& command : commands) addCommand(program, command, invocation);

    try {
        // CLI11 takes them last first.
        program.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::Success& answer) {
        program.exit(answer, console.out, console.err);
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        const auto chosen = program.get_subcommands();
        console.say(chosen.empty() ? missingCommand(arguments, commands) : error.what());
        console.err << "Try 'bitqueens-cli " << (chosen.empty() ? "" : chosen[0]->get_name() + ' ')
                    << "--help'.\n";
        return ExitStatus::BadInput;
    }
    return invocation;
}

}  // namespace bitqueens::cli
