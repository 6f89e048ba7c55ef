// Every option: its name, its help, and how its value is read.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "request.h"

namespace bitqueens::cli {

struct Option {
    std::string name;
    /// Empty for a flag.
    std::string valueName;
    std::string help;
    /// Stores the value, or returns false if it is not what `expected` says.
    bool (*store)(std::string_view value, Request& request) = nullptr;
    std::string expected;
    bool repeats = false;
    /// Options, listed earlier, that cannot go with this one.
    std::vector<std::string> excludes;
};

/// The options that every command has.
std::vector<Option> commonOptions();

Option outDirOption();
Option threadsOption();
Option methodOption();
Option partOption();
Option uniqueOption();
Option limitOption(const std::string& things);
Option seedOption();
Option bit0Option();
Option summaryOption();
Option allOption();
Option anyOption();
Option secondsOption();
Option samplesOption();

}  // namespace bitqueens::cli
