// The shells of Windows leave `*.in` for the program to expand.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace bitqueens::cli {

/// Replaces each argument that has `*` or `?` with the paths that it matches, in order, ignoring
/// the case of A to Z. One that matches nothing stays, as do options and their values.
std::vector<std::string> expandWildcards(std::span<const std::string> arguments);

}  // namespace bitqueens::cli
