// From the arguments to a running command. The one file that includes CLI11, which is slow to
// compile.
#include "cli/program.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cctype>
#include <exception>
#include <new>

#include "cli/command.h"
#include "cli/output.h"
#include "io/files.h"

namespace bitqueens::cli {
namespace {

namespace fs = std::filesystem;

struct Invocation {
    const Command* command = nullptr;
    Request request;
    /// Options whose values are wrong.
    Problems problems;
};

constexpr const char* kAboutBoards =
    R"(A BOARD is a size (8), a range of sizes (1..13), a board file, a folder of them,
or - for standard input. Sizes run from 1 to 64. Rows and columns count from 1,
from the top left. A board file holds the size, then the rows if it has any:
. is blocked, Q is a pinned queen, and * is open.
)";

constexpr const char* kAboutSizes = "A SIZE is a number (8) or a range (4..8).\n";

constexpr const char* kAboutPrograms =
    R"(A PROGRAM is a .cpp, .c, .py or .pas file, an executable, or a folder of them. It
gets a board on standard input, and in queens.in and mathgame.in. Its answer is
the last whole number that it writes. It is confined to a scratch folder.
)";

constexpr const char* kAboutCode =
    R"(CODE is C++ statements on integers, or one expression. A name that is read
before it is set is an input. Its VALUE is in decimal, hex (0x6C) or binary.
)";

struct OperandSpec {
    const char* name;
    std::vector<std::string> Request::*words;
    const char* help;
    const char* about;
    /// Ends the sentence "COMMAND needs ...".
    const char* needed;
};

/// In the order of Operands.
constexpr std::array<OperandSpec, 4> kOperandSpecs{{
    {"BOARD", &Request::boards, "A size, a range, a file, a folder or -", kAboutBoards,
     "a BOARD: a size (8), a range (1..13), a file, a folder or -"},
    {"SIZE", &Request::boards, "A size or a range", kAboutSizes,
     "a SIZE: a number (8) or a range (4..8)"},
    {"PROGRAM", &Request::programs, "A program, or a folder of them", kAboutPrograms,
     "a PROGRAM: a .cpp, .c or .py file, or a folder"},
    {"CODE", &Request::trick, "The code, and then NAME=VALUE for each input", kAboutCode,
     "CODE, such as 'x & -x' x=108"},
}};

/// Null for a command that has no operands.
const OperandSpec* operandsOf(const Command& command) {
    return command.operands == Operands::None
               ? nullptr
               : &kOperandSpecs.at(static_cast<int>(command.operands));
}

// Mistakes in the use of options, in plainer words than CLI11 has for them.

/// "--output" for "--output=a", and "-o" for "-oa". Empty for an operand, such as "-" or "-3".
std::string optionNameIn(const std::string& word) {
    const std::size_t dashes = word.starts_with("--") ? 2 : 1;
    if (!word.starts_with('-') || std::isalpha(static_cast<unsigned char>(word[dashes])) == 0)
        return "";
    return word.substr(0, dashes == 1 ? 2 : word.find('='));
}

const Option* optionCalled(const std::string& name, const Command& command) {
    const auto found = std::ranges::find_if(
        command.options, [&](const Option& option) { return option.isCalled(name); });
    return found == command.options.end() ? nullptr : &*found;
}

std::optional<std::string> misuseAmong(const std::vector<const Option*>& given,
                                       const Command& command) {
    const auto timesGiven = [&](const std::string& name) {
        return std::ranges::count(given, optionCalled(name, command));
    };
    for (const Option& option : command.options) {
        const OptionRules& rules = option.rules;
        const std::string name = option.longName();
        const auto times = timesGiven(name);
        if (times == 0 && rules.required)
            return command.name + " needs " + name + ' ' + option.value.name;
        if (times == 0) continue;
        if (times > 1 && !rules.repeats && option.takesValue())
            return option.firstName() + " is given more than once; keep one";
        if (!rules.needs.empty() && timesGiven(rules.needs) == 0)
            return name + " needs " + rules.needs;
        const auto conflict = std::ranges::find_if(rules.excludes, timesGiven);
        if (conflict != rules.excludes.end()) return name + " cannot go with " + *conflict;
    }
    return std::nullopt;
}

/// For arguments that do not start with a command.
std::string describeMissingCommand(std::span<const std::string> arguments,
                                   std::span<const Command> commands) {
    const auto later = std::ranges::find_first_of(arguments, commands, {}, {}, &Command::name);
    if (later != arguments.end())
        return "the command comes first, as in: bitqueens-cli " + *later + ' ' + arguments[0] +
               " ...";
    std::string message =
        arguments.empty() ? "no command given" : "'" + arguments[0] + "' is not a command";
    for (const Command& command : commands) {
        message += (&command == commands.data() ? "; start with one of: " : ", ") + command.name;
    }
    return message;
}

/// The first mistake in the words after a command.
std::optional<std::string> misuseIn(std::span<const std::string> words, const Command& command) {
    std::vector<const Option*> given;
    bool anyOperand = false;
    for (auto word = words.begin(); word != words.end(); ++word) {
        const std::string name = optionNameIn(*word);
        anyOperand = anyOperand || name.empty();
        if (*word == "--") break;
        if (name.empty()) continue;
        const Option* option = optionCalled(name, command);
        if (option == nullptr) return name + " is not an option of " + command.name;
        given.push_back(option);
        if (!option->takesValue() || *word != name) continue;
        const std::string lacks = name + " is missing its value: " + option->value.expected;
        if (++word == words.end()) return lacks;
        const std::string next = optionNameIn(*word);
        if (next.starts_with("--") || optionCalled(next, command) != nullptr) return lacks;
    }
    if (const OperandSpec* spec = operandsOf(command); spec != nullptr && !anyOperand)
        return command.name + " needs " + spec->needed;
    return misuseAmong(given, command);
}

constexpr const char* kAboutStatus =
    R"(Exit status: 0 done, 1 solve found no solution or explain found one,
or check or trace found that a program is not right, 2 bad input or use,
130 interrupted.)";

constexpr const char* kExamples = R"(  bitqueens-cli count 8                          # 92
  bitqueens-cli count queens.in -o queens.out
  bitqueens-cli solve 4                          # 2 4 1 3
  bitqueens-cli trace --help                     # its options and examples
)";

std::string footerWith(const std::string& examples, const char* aboutOperands) {
    return "Examples:\n" + examples + '\n' + aboutOperands + '\n' + kAboutStatus;
}

// CLI11 would unpack "[8]" as a list. No argument can hold a NUL, so one at the end is ours.
std::string escaped(const std::string& argument) {
    return argument.ends_with(']') ? argument + '\0' : argument;
}

std::string unescaped(const std::string& word) {
    return word.substr(0, word.find('\0'));
}

void addOption(CLI::App& app, const Option& option, Problems& problems) {
    const auto store = [&](const CLI::results_t& values) {
        for (const std::string& word : values) {
            const std::string value = unescaped(word);
            if (option.value.store(value)) continue;
            problems.push_back(option.name + " '" + value + "': expected " + option.value.expected);
        }
        return true;
    };
    CLI::Option* added = nullptr;
    if (option.takesValue()) {
        added = app.add_option(option.name, store, option.help)->type_name(option.value.name);
    } else {
        added = app.add_flag_callback(
            option.name, [store] { store({""}); }, option.help);
    }
    if (option.rules.repeats) added->take_all();
    added->required(option.rules.required);
    if (!option.rules.needs.empty()) added->needs(option.rules.needs);
    if (option.rules.hidden) added->group("");
}

void addCommand(CLI::App& program, const Command& command, Invocation& invocation) {
    CLI::App& app = *program.add_subcommand(command.name, command.summary);
    const OperandSpec* spec = operandsOf(command);
    if (spec != nullptr)
        app.add_option(spec->name, invocation.request.*spec->words, spec->help)
            ->type_name("")
            ->required();
    app.footer(footerWith(command.examples, spec != nullptr ? spec->about : ""));
    for (const Option& option : command.options) addOption(app, option, invocation.problems);
    app.callback([&] { invocation.command = &command; });
}

/// "help count" is "count --help".
std::vector<std::string> withHelpAsAnOption(std::span<const std::string> arguments) {
    std::vector<std::string> words(arguments.begin(), arguments.end());
    if (words.empty() || words[0] != "help") return words;
    words.erase(words.begin());
    words.emplace_back("--help");
    return words;
}

/// Code such as `-x & x` or `--x` would pass for an option. With a space before it, it cannot.
void shieldCode(std::vector<std::string>& words, const Command& command) {
    for (auto word = words.begin() + 1; word != words.end(); ++word) {
        const std::string name = optionNameIn(*word);
        const bool isLong = name.starts_with("--") && name.size() > 3 &&
                            name.find_first_of(" ;") == std::string::npos;
        if (isLong || *word == "--" || *word == "-h" || optionCalled(name, command) != nullptr) {
            if (*word == name && word + 1 != words.end()) ++word;
            continue;
        }
        if (word->starts_with('-')) word->insert(word->begin(), ' ');
        return;
    }
}

ExitStatus refuseUse(const std::string& why, const std::string& command, const Console& console) {
    console.say(why);
    console.err << "Try 'bitqueens-cli " << (command.empty() ? "" : command + ' ') << "--help'.\n";
    return ExitStatus::BadInput;
}

/// Fills in the invocation, or gives the status of the help, the version or a usage error.
std::optional<ExitStatus> parseArguments(std::span<const std::string> arguments,
                                         std::span<const Command> commands, Invocation& invocation,
                                         const Console& console) {
    CLI::App program("Counts, solves and traces N-Queens boards with blocked squares.",
                     "bitqueens-cli");
    // On Windows too, /boards/a.in is a path.
    program.allow_windows_style_options(false);
    program.set_version_flag("--version", "bitqueens-cli " BITQUEENS_VERSION);
    program.footer(footerWith(kExamples, kAboutBoards));
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    program.require_subcommand(1);
    for (const Command& command : commands) addCommand(program, command, invocation);

    std::vector<std::string> words = withHelpAsAnOption(arguments);
    const auto named = std::ranges::find(commands, words.empty() ? "" : words[0], &Command::name);
    if (named != commands.end() && named->operands == Operands::Code) shieldCode(words, *named);
    std::optional<std::string> misuse;
    if (named != commands.end()) misuse = misuseIn(std::span(words).subspan(1), *named);
    try {
        // CLI11 takes them last first.
        std::vector<std::string> reversed;
        std::transform(words.rbegin(), words.rend(), std::back_inserter(reversed), escaped);
        program.parse(std::move(reversed));
    } catch (const CLI::Success& answer) {
        return writeOutput({}, console,
                           [&](std::ostream& out) { program.exit(answer, out, console.err); });
    } catch (const CLI::ParseError& error) {
        if (named == commands.end())
            return refuseUse(describeMissingCommand(words, commands), "", console);
        misuse = misuse.value_or(error.what());
    }
    if (misuse) return refuseUse(*misuse, named->name, console);
    for (auto* operands :
         {&invocation.request.boards, &invocation.request.programs, &invocation.request.trick})
        std::ranges::transform(*operands, operands->begin(), unescaped);
    return std::nullopt;
}

// All that can be checked is checked before the work, so that a long count is not lost.

/// One message for each edit, however many boards it does not fit.
void applyEdit(const Edit& edit, std::span<Input> inputs, Problems& problems) {
    const bool pins = edit.cell == Cell::Pinned;
    for (Input& input : inputs) {
        const auto refuse = [&](const std::string& why) {
            problems.push_back(fmt::format("{} {}: on board {}, {}", pins ? "--pin" : "--block",
                                           describeSquare(edit.square), input.name, why));
        };
        Board& board = input.board;
        if (!board.contains(edit.square))
            return refuse(fmt::format("rows and columns run from 1 to {}", board.size()));
        if (board.at(edit.square) != Cell::Open && board.at(edit.square) != edit.cell)
            return refuse(fmt::format("that square is already {}, and it cannot be both",
                                      pins ? "blocked" : "pinned"));
        board.set(edit.square, edit.cell);
    }
}

/// Every board in order, with --block and --pin applied. It reads on past a bad input.
std::vector<Input> readInputs(const Request& request, const Console& console, Problems& problems) {
    LoadedBoards loaded = loadBoards(request.boards, request.reading, console.in, request.output);
    for (const std::string& file : loaded.skipped)
        console.note(file, "skipped, as it is a table of results");
    problems.insert(problems.end(), loaded.problems.begin(), loaded.problems.end());
    for (const Edit& edit : request.edits) applyEdit(edit, loaded.boards, problems);
    return std::move(loaded.boards);
}

/// For a file whose extension is to choose the format.
void checkExtension(const fs::path& file, Problems& problems) {
    if (!promisesOtherFormat(file)) return;
    problems.push_back(
        utf8Of(file) + ": this program does not write " + utf8Of(file.extension()) + " files; " +
        (isNamedLikePicture(file) ? "for a picture, use bitqueens BOARD --export FILE (with --view "
                                    "heat for the heat map)"
                                  : "end the name in .csv (which a spreadsheet opens), .tsv, "
                                    ".json, .md, .tex or .txt, or give --format"));
}

void checkOutput(const fs::path& file, Problems& problems) {
    if (const std::error_code error = checkWritable(file)) {
        problems.push_back(describeUnwritable(utf8Of(file), error));
    }
}

void checkOutDir(const fs::path& folder, std::span<const Input> inputs, Problems& problems) {
    std::error_code ignored;
    const bool exists = fs::exists(folder, ignored);
    if (exists && !fs::is_directory(folder, ignored)) {
        problems.push_back(utf8Of(folder) + ": is a file; --out-dir needs a folder");
        return;
    }
    std::vector<fs::path> sources;
    for (const Input& input : inputs) {
        if (input.firstOfSource) sources.push_back(pathFromUtf8(input.source));
    }
    for (std::size_t i = 0; const AnswerFile& answer : planAnswerFiles(folder, sources)) {
        const std::string source = utf8Of(sources[i++]);
        if (!answer.clash.empty()) {
            problems.push_back(answer.clash);
        } else if (answer.isItsSource) {
            problems.push_back(source +
                               ": its count would replace it; give --out-dir another folder");
        } else if (exists) {
            checkOutput(answer.path, problems);
        }
    }
}

void checkSizes(const Command& command, std::span<const Input> inputs, Problems& problems) {
    for (const Input& input : inputs) {
        if (input.board != Board(input.board.size())) {
            problems.push_back(input.name + ": " + command.name +
                               " takes only a size, with no blocks or pins");
        } else if (command.problemWithSize != nullptr) {
            if (const auto problem = command.problemWithSize(input.board.size()))
                problems.push_back(input.name + ": " + *problem);
        }
    }
}

void checkRequest(const Request& request, Problems& problems) {
    if (!request.chosenFormat) checkExtension(request.output, problems);
    const ReadOptions& reading = request.reading;
    if (reading.queenCharacters && reading.queenCharacters == reading.blockedCharacters)
        problems.emplace_back("--blocked-char and --queen-char name the same characters");
}

ExitStatus runCommand(std::span<const std::string> arguments, const Console& console) {
    Invocation invocation;
    auto& [command, request, problems] = invocation;
    const std::vector<Command> commands = commandTable(request);
    if (const auto status = parseArguments(arguments, commands, invocation, console))
        return *status;

    const std::vector<Input> inputs = readInputs(request, console, problems);
    checkRequest(request, problems);
    if (command->operands == Operands::Sizes) checkSizes(*command, inputs, problems);
    if (!request.output.empty()) checkOutput(request.output, problems);
    if (!request.outDir.empty()) checkOutDir(request.outDir, inputs, problems);
    if (!problems.empty()) return console.refuse(problems);
    return command->run({request, inputs, console});
}

}  // namespace

ExitStatus runProgram(std::span<const std::string> arguments, const Console& console) {
    try {
        const ExitStatus status = runCommand(arguments, console);
        if (status == ExitStatus::Interrupted) console.say("interrupted");
        return status;
    } catch (const std::bad_alloc&) {
        return console.refuse({"out of memory; give fewer boards at a time"});
    } catch (const std::exception& error) {
        return console.refuse({error.what()});
    }
}

}  // namespace bitqueens::cli
