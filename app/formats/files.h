#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <ostream>
#include <string>
#include <system_error>
#include <variant>

namespace bitqueens {

inline constexpr std::size_t kLargestInput = std::size_t{64} << 20;

/// A file's bytes, or the system's reason; `std::errc::file_too_large` past kLargestInput.
std::variant<std::string, std::error_code> readWholeFile(const std::filesystem::path& file);

/// Replaces `file` with what `write` streams, whole or not at all. `write` returns false to give
/// up, which yields `std::errc::operation_canceled`.
[[nodiscard]] std::error_code writeWholeFile(const std::filesystem::path& file,
                                             const std::function<bool(std::ostream&)>& write);

}  // namespace bitqueens
