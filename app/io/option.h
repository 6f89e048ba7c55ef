// A row of a program's option table. Parsing, the help, the man page and the completions read it.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace bitqueens {

struct OptionValue {
    /// What a shell offers for it.
    enum class Completion { Choices, Files, Folders };

    /// As the help shows it. Empty for a flag.
    std::string name;
    std::vector<std::string> choices;
    Completion completion = Completion::Choices;
    /// Ends the sentence "Expected ...".
    std::string expected;
    /// Stores the value, or returns false if it is not as expected.
    std::function<bool(std::string_view)> store;
};

struct OptionRules {
    /// Options, listed earlier, that cannot go with this one.
    std::vector<std::string> excludes;
    /// An option, listed earlier, without which this one means nothing.
    std::string needs;
    bool required = false;
    bool repeats = false;
    /// Parsed, but listed nowhere.
    bool hidden = false;
};

struct Option {
    /// "--format", or with a short name first: "-o,--output".
    std::string name;
    OptionValue value;
    std::string help;
    /// Further sentences, for the man page alone.
    std::string details;
    OptionRules rules;

    bool takesValue() const { return !value.name.empty(); }
    std::string longName() const { return name.substr(name.find("--")); }
    /// The short name, if it has one, and otherwise the long.
    std::string firstName() const { return name.substr(0, name.find(',')); }
    bool isCalled(std::string_view word) const { return word == longName() || word == firstName(); }
};

/// Both programs take --read-as.
inline constexpr const char* kReadAsDetails =
    "With boards, each lone number is a size, up to a closing 0. With cases, the first number "
    "counts the boards. holes-0 and holes-1 say where a hole list counts from. With columns, the "
    "numbers are one solution.";

}  // namespace bitqueens
