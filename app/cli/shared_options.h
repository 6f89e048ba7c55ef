// The options of more than one command. Any other is in its command's file.
#pragma once

#include <string>
#include <vector>

#include "option.h"

namespace bitqueens::cli {

/// Every command has these two sets.
std::vector<Option> boardOptions();
std::vector<Option> outputOptions();

Option threadsOption();
Option methodOption();
Option limitOption(const std::string& things);
Option seedOption();

}  // namespace bitqueens::cli
