// An option, and the common ways to read its value.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/request.h"

namespace bitqueens::cli {

struct Option {
    std::string name;
    /// Empty for a flag. The tests of the docs read choices from the help, as `a|b`.
    std::string valueName;
    std::string help;
    /// Stores the value, or returns false if it is not what `expected` says.
    std::function<bool(std::string_view value, Request& request)> store;
    std::string expected;
    bool repeats = false;
    /// Options, listed earlier, that cannot go with this one.
    std::vector<std::string> excludes;
    bool required = false;
    /// An option, listed earlier, without which this one means nothing.
    std::string needs;
};

Option flagOption(std::string name, std::string help, bool Request::*flag,
                  std::vector<std::string> excludes);

/// Nothing unless all of the text is a number from 1 up.
std::optional<Count> parsePositive(std::string_view text);

/// Nothing unless all of the text is a number above 0, such as 2.5.
std::optional<double> parseSeconds(std::string_view text);

/// An option that names a file or a folder.
Option pathOption(std::string name, std::string valueName, std::string help,
                  std::filesystem::path& (*place)(Request&),
                  std::vector<std::string> excludes = {});

template <typename Value>
Option choiceOption(std::string name, std::string help,
                    const std::vector<std::pair<std::string, Value>>& choices,
                    void (*set)(Value, Request&)) {
    Option option{.name = std::move(name), .help = std::move(help)};
    for (const auto& choice : choices) {
        if (&choice != &choices.front()) {
            option.valueName += '|';
            option.expected += &choice == &choices.back() ? " or " : ", ";
        }
        option.valueName += choice.first;
        option.expected += choice.first;
    }
    option.store = [choices, set](std::string_view word, Request& request) {
        for (const auto& choice : choices) {
            if (choice.first != word) continue;
            set(choice.second, request);
            return true;
        }
        return false;
    };
    return option;
}

}  // namespace bitqueens::cli
