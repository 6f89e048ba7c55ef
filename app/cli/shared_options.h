// The options of more than one command. Any other is in its command's file.
#pragma once

#include <string>
#include <vector>

#include "cli/option.h"

namespace bitqueens::cli {

/// A command gets these two sets by its kind of operands.
std::vector<Option> boardOptions();
std::vector<Option> outputOptions();

Option threadsOption();
Option methodOption();
Option limitOption(const std::string& things);
Option seedOption();
Option secondsOption();
Option samplesOption();
Option bit0Option(const std::string& usual);
Option taskOption();

}  // namespace bitqueens::cli
