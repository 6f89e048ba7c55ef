#pragma once

#include <filesystem>
#include <vector>

#include "problem.h"

namespace bitqueens::check {

/// The files directly in `folder` that are not hidden, in natural order. Throws a Problem.
std::vector<std::filesystem::path> visibleFilesIn(const std::filesystem::path& folder);

/// Throws a Problem.
std::string bytesOf(const std::filesystem::path& file);

}  // namespace bitqueens::check
