#pragma once

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <istream>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <system_error>
#include <variant>

namespace bitqueens {

/// UTF-8, with A to Z in lower case.
std::string lowerCaseOf(const std::filesystem::path& name);

/// Runs of digits compare as numbers of any length, so b2 comes before b10.
bool naturallyBefore(std::string_view one, std::string_view other);

inline constexpr std::size_t kLargestInput = std::size_t{64} << 20;

/// A file's bytes, or the system's reason; `std::errc::file_too_large` past kLargestInput.
std::variant<std::string, std::error_code> readWholeFile(const std::filesystem::path& file);
std::variant<std::string, std::error_code> readWholeStream(std::istream& in);
/// Nothing if it cannot be read, or is not a regular file: a pipe would block.
std::optional<std::string> readRegularFile(const std::filesystem::path& file);

/// Replaces `file` with what `write` streams, whole or not at all. `write` returns false to give
/// up, which yields `std::errc::operation_canceled`. Links and permissions are kept; a device or a
/// pipe cannot be replaced, and is written directly. On Windows, a file that another program holds
/// open yields `std::errc::device_or_resource_busy`. `stop` gives up too, however long the drive
/// has kept the write waiting, so that it cannot land on top of a later one.
[[nodiscard]] std::error_code writeWholeFile(const std::filesystem::path& file,
                                             const std::function<bool(std::ostream&)>& write,
                                             const std::atomic<bool>* stop = nullptr);
[[nodiscard]] std::error_code writeWholeFile(const std::filesystem::path& file,
                                             std::string_view bytes,
                                             const std::atomic<bool>* stop = nullptr);

/// Atomic. On Windows it waits a moment for a file that is held open.
std::error_code renameOver(const std::filesystem::path& from, const std::filesystem::path& to);

/// Whether `file` is a device, a pipe or an open descriptor such as /dev/stdout.
bool isWrittenDirectly(const std::filesystem::path& file);

/// What would keep `writeWholeFile` from starting, so that it can be said before a long job.
[[nodiscard]] std::error_code checkWritable(const std::filesystem::path& file);

/// Why a stream has just failed.
std::error_code lastStreamError();

std::filesystem::path pathFromUtf8(std::string_view text);
std::string utf8Of(const std::filesystem::path& path);

}  // namespace bitqueens
