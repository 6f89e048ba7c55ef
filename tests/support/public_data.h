#pragma once

#include <bitqueens/bits.h>

#include <filesystem>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace bitqueens::test {

inline constexpr const char* kNoPublicData =
    "set BITQUEENS_PUBLIC_DATA to the folder that holds CSPLib's and Kattis's boards";

/// The folder of other people's data, if the environment names one.
std::optional<std::filesystem::path> publicData();

/// The OEIS values of one kind (`solutions`, `calls-by-depth`, ...), by board size.
std::map<int, std::vector<Count>> published(std::string_view what);

}  // namespace bitqueens::test
