#include "io/file_system.h"

#include <algorithm>
#include <cerrno>
#include <fstream>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

#include "io/files.h"

namespace bitqueens {

namespace fs = std::filesystem;

#ifdef _WIN32

namespace {

/// As a portable code, whose message is not in the system's code page.
std::error_code lastSystemError() {
    switch (GetLastError()) {
        case ERROR_ACCESS_DENIED: return make_error_code(std::errc::permission_denied);
        case ERROR_SHARING_VIOLATION: return make_error_code(std::errc::device_or_resource_busy);
        case ERROR_WRITE_PROTECT: return make_error_code(std::errc::read_only_file_system);
        case ERROR_DISK_FULL: return make_error_code(std::errc::no_space_on_device);
        case ERROR_PATH_NOT_FOUND: return make_error_code(std::errc::no_such_file_or_directory);
        case ERROR_INVALID_NAME: return make_error_code(std::errc::invalid_argument);
        default: return make_error_code(std::errc::io_error);
    }
}

/// A file that is open elsewhere cannot be replaced, unless its holder has agreed to that.
std::error_code tryToOpenForReplacing(const fs::path& file) {
    constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    const HANDLE handle = CreateFileW(file.c_str(), GENERIC_WRITE | DELETE, kShareAll, nullptr,
                                      OPEN_EXISTING, 0, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return lastSystemError();
    CloseHandle(handle);
    return {};
}

/// A virus scanner holds each new file for a moment, so this tries for a second.
template <typename Attempt>
std::error_code retrying(Attempt attempt, std::initializer_list<std::errc> passingErrors) {
    constexpr DWORD kLongestPauseMs = 512;
    for (DWORD pause = 1;; pause *= 2) {
        const std::error_code error = attempt();
        const bool mayPass =
            std::ranges::any_of(passingErrors, [&](std::errc known) { return error == known; });
        if (!mayPass || pause > kLongestPauseMs) return error;
        Sleep(pause);
    }
}

}  // namespace

/// NUL and CON are devices in every folder. They become \\.\NUL, the form that pipes have too.
bool namesStream(const fs::path& path) {
    // MinGW's fs::absolute would drop one of two leading backslashes.
    std::wstring full(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    full.resize(
        GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
    const bool onDrive = full.size() > 5 && full[5] == ':';
    return full.starts_with(LR"(\\.\)") && !onDrive;
}

bool isPossibleName(const fs::path& path) {
    return path.filename().native().find_first_of(LR"(<>:"|?*)") == std::wstring::npos;
}

std::error_code flushToDisk(const fs::path& file) {
    const HANDLE handle =
        CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                    OPEN_EXISTING, 0, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return {};
    std::error_code error;
    if (!FlushFileBuffers(handle) && GetLastError() != ERROR_INVALID_FUNCTION) {
        error = lastSystemError();
    }
    CloseHandle(handle);
    return error;
}

std::error_code checkReplaceable(const fs::path& file) {
    return retrying([&] { return tryToOpenForReplacing(file); },
                    {std::errc::device_or_resource_busy});
}

std::error_code renameOver(const fs::path& from, const fs::path& to) {
    const auto rename = [&] {
        constexpr DWORD kReplace = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
        if (MoveFileExW(from.c_str(), to.c_str(), kReplace)) return std::error_code{};
        const std::error_code error = lastSystemError();
        // Windows only denies access when the reason is that `to` is open.
        const std::error_code reason = tryToOpenForReplacing(to);
        return reason == std::errc::device_or_resource_busy ? reason : error;
    };
    return retrying(rename, {std::errc::device_or_resource_busy, std::errc::permission_denied});
}

#else

/// /dev/stdout leads here, and from here on to whatever file the shell has opened.
bool namesStream(const fs::path& path) {
    std::error_code ignored;
    const std::string folder = utf8Of(fs::canonical(path.parent_path(), ignored));
    return folder == "/dev/fd" || (folder.starts_with("/proc/") && folder.ends_with("/fd"));
}

bool isPossibleName(const fs::path& /*path*/) {
    return true;
}

std::error_code flushToDisk(const fs::path& file) {
    const int descriptor = open(file.c_str(), O_WRONLY);
    if (descriptor < 0) return {};
    std::error_code error;
    if (fsync(descriptor) != 0 && errno != EINVAL) error = lastStreamError();
    close(descriptor);
    return error;
}

std::error_code checkReplaceable(const fs::path& file) {
    // A rename would go through even where the file itself is read-only.
    return std::ofstream(file, std::ios::app) ? std::error_code{} : lastStreamError();
}

std::error_code renameOver(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

#endif

}  // namespace bitqueens
