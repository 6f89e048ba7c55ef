// Writes the man pages and the bash and zsh completions from the programs' option tables.
// Usage: generate-manuals TEMPLATE_FOLDER OUTPUT_FOLDER
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "cli/command.h"
#include "gui/export/window_options.h"

namespace bitqueens {
namespace {

namespace fs = std::filesystem;
using cli::Command;
using cli::Operands;
using Completion = OptionValue::Completion;
using Words = std::vector<std::string>;

struct Program {
    std::string name;
    /// Those that stand before any command.
    std::vector<Option> options;
    std::vector<Command> commands;
};

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

Words namesOf(const Option& option) {
    if (option.firstName() == option.name) return {option.name};
    return {option.firstName(), option.longName()};
}

bool takesFiles(const Command& command) {
    return command.operands == Operands::Boards || command.operands == Operands::Programs;
}

std::string roff(const std::string& text) {
    const std::string escaped = replaced(replaced(text, "\\", "\\e"), "-", "\\-");
    return replaced(replaced(escaped, "’", "\\[cq]"), "'", "\\[aq]");
}

/// A line of prose, which roff must not take for a request even if it starts with a dot.
std::string manSentence(const std::string& text) {
    if (text.empty()) return "";
    return "\\&" + roff(text) + (text.ends_with('.') ? "\n" : ".\n");
}

std::string manEntry(const Option& option) {
    const OptionValue& value = option.value;
    const OptionRules& rules = option.rules;
    std::string text = ".TP\n\\fB" + roff(replaced(option.name, ",", ", ")) + "\\fR";
    if (!value.choices.empty()) {
        text += roff(fmt::format(" {}", fmt::join(value.choices, "|")));
    } else if (option.takesValue()) {
        text += " \\fI" + roff(value.name) + "\\fR";
    }
    text += '\n' + manSentence(option.help) + manSentence(option.details);
    if (value.choices.empty() && value.completion == Completion::Choices && !value.expected.empty())
        text += manSentence("It takes " + value.expected);
    if (rules.required) text += manSentence("It is required");
    if (!rules.needs.empty()) text += manSentence("It needs " + rules.needs);
    if (!rules.excludes.empty())
        text += manSentence(fmt::format("Not with {}", fmt::join(rules.excludes, " or ")));
    return text;
}

std::string manHeading(const Words& users, const std::vector<Command>& commands) {
    Words others;
    for (const Command& command : commands) {
        if (std::ranges::count(users, command.name) == 0) others.push_back(command.name);
    }
    if (others.empty()) return ".SS Every command\n";
    if (others.size() < users.size())
        return fmt::format(".SS Every command but {}\n", fmt::join(others, ", "));
    return fmt::format(".SS {}\n", fmt::join(users, ", "));
}

/// The value of that key, added at the end if it is new.
template <class Key, class Value>
Value& valueOf(std::vector<std::pair<Key, Value>>& pairs, const Key& key) {
    const auto found = std::ranges::find(pairs, key, &std::pair<Key, Value>::first);
    return found != pairs.end() ? found->second : pairs.emplace_back(key, Value()).second;
}

/// Each option stands once, under the commands that take it.
std::string manOptions(const Program& program) {
    std::vector<std::pair<std::string, Words>> usersOfEntry;
    for (const Command& command : program.commands) {
        for (const Option& option : command.options)
            valueOf(usersOfEntry, manEntry(option)).push_back(command.name);
    }
    std::vector<std::pair<Words, std::string>> sections;
    for (const auto& [entry, users] : usersOfEntry) valueOf(sections, users) += entry;
    std::ranges::stable_sort(sections, std::greater(),
                             [](const auto& section) { return section.first.size(); });

    std::string text = program.commands.empty() ? "" : ".SS No command\n";
    for (const Option& option : program.options) text += manEntry(option);
    for (const auto& [users, entries] : sections)
        text += manHeading(users, program.commands) + entries;
    return text;
}

std::string manPage(const Program& program, const fs::path& templates) {
    std::ifstream in(templates / (program.name + ".1.in"));
    std::ostringstream prose;
    if (!(prose << in.rdbuf())) throw std::runtime_error("no template for " + program.name);
    std::string commands;
    for (const Command& command : program.commands) {
        commands += ".TP\n.B " + command.name + '\n' + manSentence(command.summary) +
                    manSentence(command.details);
    }
    return replaced(replaced(prose.str(), "@COMMANDS@\n", commands), "@OPTIONS@\n",
                    manOptions(program));
}

std::string bashOffer(const OptionValue& value) {
    if (value.completion == Completion::Files) return "compopt -o default";
    if (value.completion == Completion::Folders) return "compopt -o dirnames";
    return fmt::format("words='{}'", fmt::join(value.choices, " "));
}

/// The arms of a `case` on "command:previous word".
std::string bashArms(const std::string& command, const std::vector<Option>& options,
                     const std::string& operandOffer) {
    std::string text;
    Words longNames;
    for (const Option& option : options) {
        longNames.push_back(option.longName());
        if (!option.takesValue()) continue;
        for (const std::string& name : namesOf(option))
            text += fmt::format("    {}:{}) {} ;;\n", command, name, bashOffer(option.value));
    }
    return text +
           fmt::format("    {}:*) if [[ $current == -* ]]; then words='{}'; else {}; fi ;;\n",
                       command, fmt::join(longNames, " "), operandOffer);
}

std::string bashCompletion(const Program& program) {
    const OptionValue files{.completion = Completion::Files};
    OptionValue commandNames;
    std::string arms;
    for (const Command& command : program.commands) {
        commandNames.choices.push_back(command.name);
        arms += bashArms(command.name, command.options,
                         bashOffer(takesFiles(command) ? files : OptionValue()));
    }
    const bool hasCommands = !program.commands.empty();
    arms += bashArms("", program.options, bashOffer(hasCommands ? commandNames : files));
    return fmt::format(
        R"(# bash completion for {0}(1). Readline itself finds and quotes the names of files.

_{1}() {{
    local current=$2 previous=$3 command= words=
    # Bash splits --bit0=left into three words.
    [[ $previous == = ]] && previous=${{COMP_WORDS[COMP_CWORD - 2]}}
{2}
    case $command:$previous in
{3}    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}

complete -F _{1} {0}
)",
        program.name, replaced(program.name, "-", "_"),
        hasCommands ? "    ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}\n" : "", arms);
}

std::string zshQuoted(const std::string& text) {
    return '\'' + replaced(text, "'", "'\\''") + '\'';
}

std::string zshValue(const OptionValue& value) {
    if (value.name.empty()) return "";
    std::string text = ':' + value.name + ':';
    if (value.completion == Completion::Files) return text + "_files";
    if (value.completion == Completion::Folders) return text + "_files -/";
    return value.choices.empty() ? text + ' '
                                 : text + fmt::format("({})", fmt::join(value.choices, " "));
}

/// The options that are no longer offered once this one is typed.
Words conflictsOf(const Option& option, const std::vector<Option>& options) {
    const auto excludes = [](const Option& a, const Option& b) {
        return std::ranges::count(a.rules.excludes, b.longName()) > 0;
    };
    Words names;
    for (const Option& other : options) {
        const bool isRepeat = &other == &option && !option.rules.repeats;
        if (isRepeat || excludes(option, other) || excludes(other, option))
            std::ranges::copy(namesOf(other), std::back_inserter(names));
    }
    return names;
}

/// The words that `_arguments` takes, each on a continuation line.
std::string zshOptions(const std::vector<Option>& options) {
    std::string text;
    for (const Option& option : options) {
        const std::string prefix =
            option.rules.repeats
                ? "*"
                : fmt::format("({})", fmt::join(conflictsOf(option, options), " "));
        const std::string help = replaced(replaced(option.help, "]", "\\]"), ":", "\\:");
        for (std::string name : namesOf(option)) {
            if (option.takesValue()) name += name.starts_with("--") ? '=' : '+';
            text += " \\\n    " + zshQuoted(fmt::format("{}{}[{}]{}", prefix, name, help,
                                                        zshValue(option.value)));
        }
    }
    return text;
}

std::string zshCompletion(const Program& program) {
    constexpr const char* kFiles = " \\\n    '*:file:_files'";
    const std::string options = zshOptions(program.options);
    if (program.commands.empty())
        return fmt::format("#compdef {}\n\n_arguments -S{}{}\n", program.name, options, kFiles);
    std::string summaries;
    std::string arms;
    for (const Command& command : program.commands) {
        const char* sizes = command.operands == Operands::Sizes ? " \\\n    '*:size: '" : "";
        summaries += "    " + zshQuoted(command.name + ':' + command.summary) + '\n';
        arms += fmt::format("{}) _arguments -S{}{} ;;\n", command.name, zshOptions(command.options),
                            takesFiles(command) ? kFiles : sizes);
    }
    return fmt::format(R"(#compdef {0}

local curcontext=$curcontext state state_descr line
local -A opt_args
local -a commands=(
{1})

_arguments -C{2} \
    '(-):command:{{_describe command commands}}' \
    '(-)*:: :->arguments' && return
[[ $state == arguments ]] || return

curcontext=${{curcontext%:*:*}}:{0}-$words[1]:
case $words[1] in
{3}esac
)",
                       program.name, summaries, options, arms);
}

// --help and --version are in neither table: the parsers add them.

Program commandLineProgram(cli::Request& request) {
    Program program{"bitqueens-cli",
                    {{"-h,--help", {}, "Print the commands and some examples"},
                     {"--version", {}, "Print the version"}},
                    cli::commandTable(request)};
    for (Command& command : program.commands) {
        std::erase_if(command.options, [](const Option& option) { return option.rules.hidden; });
        command.options.push_back({"-h,--help", {}, "Print the options and some examples"});
    }
    return program;
}

Program windowProgram() {
    Program program{"bitqueens", windowOptions()};
    program.options.insert(program.options.end(),
                           {{"-h,--help", {}, "Prints the options."},
                            {"--help-all", {}, "Prints the options, with those of Qt."},
                            {"-v,--version", {}, "Prints the version."}});
    return program;
}

void writeText(const fs::path& file, const std::string& text) {
    if (!(std::ofstream(file) << text << std::flush))
        throw std::runtime_error("cannot write " + file.string());
}

void generate(const fs::path& templates, const fs::path& output) {
    fs::create_directories(output);
    cli::Request unused;
    for (const Program& program : {commandLineProgram(unused), windowProgram()}) {
        writeText(output / (program.name + ".1"), manPage(program, templates));
        writeText(output / (program.name + ".bash"), bashCompletion(program));
        writeText(output / ('_' + program.name), zshCompletion(program));
    }
}

}  // namespace
}  // namespace bitqueens

int main(int argc, char** argv) try {
    if (argc != 3) throw std::runtime_error("expected TEMPLATE_FOLDER OUTPUT_FOLDER");
    bitqueens::generate(argv[1], argv[2]);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "generate-manuals: %s\n", error.what());
    return 1;
}
