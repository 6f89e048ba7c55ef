// What whole-or-nothing writes need that differs between Windows and POSIX.
#pragma once

#include <filesystem>
#include <system_error>

namespace bitqueens {

/// A device or an open descriptor, told by its name alone.
bool namesStream(const std::filesystem::path& path);

bool isPossibleName(const std::filesystem::path& path);

std::error_code flushToDisk(const std::filesystem::path& file);

/// Why a file that exists may not be replaced.
std::error_code checkReplaceable(const std::filesystem::path& file);

std::error_code renameOver(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace bitqueens
