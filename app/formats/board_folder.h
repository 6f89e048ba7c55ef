#pragma once

#include <filesystem>
#include <system_error>
#include <variant>
#include <vector>

namespace bitqueens {

/// The files directly in `folder` that may hold boards, in natural order; possibly none.
std::variant<std::vector<std::filesystem::path>, std::error_code> boardFilesIn(
    const std::filesystem::path& folder);

}  // namespace bitqueens
