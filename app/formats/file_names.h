#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace bitqueens {

/// UTF-8, with A to Z in lower case.
std::string lowerCaseOf(const std::filesystem::path& name);

/// Runs of digits compare as numbers of any length, so b2 comes before b10.
bool naturallyBefore(std::string_view one, std::string_view other);

}  // namespace bitqueens
