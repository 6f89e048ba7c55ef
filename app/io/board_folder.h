#pragma once

#include <filesystem>
#include <system_error>
#include <variant>
#include <vector>

namespace bitqueens {

struct BoardFile {
    std::filesystem::path path;
    /// As in ReadOptions: it lies beside a judge's inputs and is not one, or its name says so.
    bool mayBeAnswers = false;
};

/// The files directly in `folder` that may hold boards, in natural order; possibly none.
std::variant<std::vector<BoardFile>, std::error_code> boardFilesIn(
    const std::filesystem::path& folder);

}  // namespace bitqueens
