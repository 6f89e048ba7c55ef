#include "misuse.h"

#include <algorithm>
#include <cctype>

namespace bitqueens::cli {
namespace {

/// "--output" for "--output=a", and "-o" for "-oa". Empty for an operand, such as "-" or "-3".
std::string optionNameIn(const std::string& word) {
    const std::size_t dashes = word.starts_with("--") ? 2 : 1;
    if (!word.starts_with('-') || std::isalpha(static_cast<unsigned char>(word[dashes])) == 0)
        return "";
    return word.substr(0, dashes == 1 ? 2 : word.find('='));
}

const Option* optionCalled(const std::string& name, std::span<const Option> options) {
    const auto found = std::ranges::find_if(options, [&](const Option& option) {
        return !name.empty() &&
               (',' + option.name + ',').find(',' + name + ',') != std::string::npos;
    });
    return found == options.end() ? nullptr : &*found;
}

std::string longNameOf(const Option& option) {
    return option.name.substr(option.name.find("--"));
}

std::optional<std::string> misuseAmong(const std::vector<const Option*>& given,
                                       const Command& command, std::span<const Option> options) {
    const auto timesGiven = [&](const std::string& name) {
        return std::ranges::count(given, optionCalled(name, options));
    };
    for (const Option& option : options) {
        const std::string name = longNameOf(option);
        const auto times = timesGiven(name);
        if (times == 0 && option.required)
            return command.name + " needs " + name + ' ' + option.valueName;
        if (times == 0) continue;
        if (times > 1 && !option.repeats && !option.valueName.empty())
            return (name == option.name ? name : "-o") + " is given more than once; keep one";
        if (!option.needs.empty() && timesGiven(option.needs) == 0)
            return name + " needs " + option.needs;
        const auto rival = std::ranges::find_if(option.excludes, timesGiven);
        if (rival != option.excludes.end()) return name + " cannot go with " + *rival;
    }
    return std::nullopt;
}

std::optional<std::string> missingOperand(const Command& command) {
    const std::string needs = command.name + " needs a ";
    switch (command.operands) {
        case Operands::Boards:
            return needs + "BOARD: a size (8), a range (1..13), a file, a folder or -";
        case Operands::Sizes: return needs + "SIZE: a number (8) or a range (4..8)";
        case Operands::Programs: return needs + "PROGRAM: a .cpp, .c or .py file, or a folder";
        case Operands::None: break;
    }
    return std::nullopt;
}

}  // namespace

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

std::optional<std::string> misuseIn(std::span<const std::string> words, const Command& command,
                                    std::span<const Option> options) {
    std::vector<const Option*> given;
    bool anyOperand = false;
    for (auto word = words.begin(); word != words.end(); ++word) {
        const std::string name = optionNameIn(*word);
        anyOperand = anyOperand || name.empty();
        if (*word == "--") break;
        if (name.empty()) continue;
        const Option* option = optionCalled(name, options);
        if (option == nullptr) return name + " is not an option of " + command.name;
        given.push_back(option);
        if (option->valueName.empty() || *word != name) continue;
        const std::string lacks = name + " is missing its value: " + option->expected;
        if (++word == words.end()) return lacks;
        const std::string next = optionNameIn(*word);
        if (next.starts_with("--") || optionCalled(next, options) != nullptr) return lacks;
    }
    if (auto missing = missingOperand(command); missing && !anyOperand) return missing;
    return misuseAmong(given, command, options);
}

}  // namespace bitqueens::cli
