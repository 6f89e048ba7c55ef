#include "io/files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <compare>
#include <fstream>
#include <random>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace bitqueens {
namespace {

namespace fs = std::filesystem;

bool startsWithDigit(std::string_view text) {
    return text.front() >= '0' && text.front() <= '9';
}

/// Removes the digits at the front of `text`, and gives them without leading zeros.
std::string_view takeNumber(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

std::weak_ordering compareNaturally(std::string_view one, std::string_view other) {
    while (!one.empty() && !other.empty()) {
        if (startsWithDigit(one) && startsWithDigit(other)) {
            const std::string_view left = takeNumber(one);
            const std::string_view right = takeNumber(other);
            if (left.size() != right.size()) return left.size() <=> right.size();
            if (left != right) return left <=> right;
        } else if (one.front() == other.front()) {
            one.remove_prefix(1);
            other.remove_prefix(1);
        } else {
            break;
        }
    }
    return one <=> other;
}

// What whole-or-nothing writes need that differs between Windows and POSIX.

#ifdef _WIN32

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

/// A device or an open descriptor, told by its name alone. NUL and CON are devices in every folder.
/// They become \\.\NUL, the form that pipes have too.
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

/// Why a file that exists may not be replaced.
std::error_code checkReplaceable(const fs::path& file) {
    return retrying([&] { return tryToOpenForReplacing(file); },
                    {std::errc::device_or_resource_busy});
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

#endif

using Writer = std::function<bool(std::ostream&)>;

constexpr int kMostLinks = 40;

/// Where a write to some path really goes.
struct Destination {
    fs::path path;
    /// A device, a pipe or an open descriptor: there is no file to replace.
    bool direct = false;
    std::error_code error;
};

Destination destinationOf(fs::path path) {
    std::error_code ignored;
    for (int links = 0; links < kMostLinks; ++links) {
        // The name comes first: on Windows, asking for a pipe's status connects to it.
        if (namesStream(path)) return {.path = path, .direct = true};
        if (!isPossibleName(path)) return {.error = make_error_code(std::errc::invalid_argument)};
        const fs::file_status status = fs::status(path, ignored);
        if (fs::is_directory(status)) return {.error = make_error_code(std::errc::is_a_directory)};
        if (fs::is_other(status)) return {.path = path, .direct = true};
        if (!fs::is_symlink(path, ignored)) return {.path = path};
        std::error_code error;
        path = path.parent_path() / fs::read_symlink(path, error);
        if (error) return {.error = error};
    }
    return {.error = make_error_code(std::errc::too_many_symbolic_link_levels)};
}

/// A name beside `file`, since a rename is atomic only within one file system.
class TemporaryFile {
public:
    explicit TemporaryFile(const fs::path& file) {
        std::random_device random;
        path_ = file.parent_path() /
                (".bitqueens-" + std::to_string(random()) + std::to_string(random()) + ".tmp");
    }
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile() {
        std::error_code ignored;
        fs::remove(path_, ignored);
    }

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

std::error_code streamTo(const fs::path& file, std::ios::openmode mode, const Writer& write) {
    errno = 0;
    std::ofstream out(file, std::ios::binary | mode);
    if (!out) return lastStreamError();
    const bool finished = write(out);
    out.close();
    if (!out) return lastStreamError();
    return finished ? std::error_code{} : make_error_code(std::errc::operation_canceled);
}

std::error_code replaceFile(const fs::path& file, const Writer& write,
                            const std::atomic<bool>* stop = nullptr) {
    std::error_code ignored;
    const fs::file_status old = fs::status(file, ignored);
    if (fs::exists(old)) {
        if (const std::error_code error = checkReplaceable(file)) return error;
    }

    const TemporaryFile temporary(file);
    std::error_code error = streamTo(temporary.path(), std::ios::trunc, [&](std::ostream& out) {
        // Some file systems have no permissions to keep.
        if (fs::exists(old)) fs::permissions(temporary.path(), old.permissions(), ignored);
        return write(out);
    });
    // Without this, a power cut soon after the rename can leave an empty file.
    if (!error) error = flushToDisk(temporary.path());
    if (!error && stop != nullptr && *stop) error = make_error_code(std::errc::operation_canceled);
    if (!error) error = renameOver(temporary.path(), file);
    return error;
}

}  // namespace

std::string lowerCaseOf(const std::filesystem::path& name) {
    std::string text = utf8Of(name);
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return text;
}

bool naturallyBefore(std::string_view one, std::string_view other) {
    const std::weak_ordering order = compareNaturally(one, other);
    // b01 and b1 need a fixed order too.
    return std::is_eq(order) ? one < other : std::is_lt(order);
}

std::variant<std::string, std::error_code> readWholeFile(const fs::path& file) {
    std::error_code error;
    const fs::file_status status = fs::status(file, error);
    if (error) return error;
    if (fs::is_directory(status)) return make_error_code(std::errc::is_a_directory);
    if (const auto size = fs::file_size(file, error); !error && size > kLargestInput) {
        return make_error_code(std::errc::file_too_large);
    }
    std::ifstream in(file, std::ios::binary);
    if (!in) return lastStreamError();
    return readWholeStream(in);
}

std::variant<std::string, std::error_code> readWholeStream(std::istream& in) {
    std::string bytes;
    std::array<char, 16384> chunk;
    while (in) {
        in.read(chunk.data(), chunk.size());
        bytes.append(chunk.data(), in.gcount());
        if (bytes.size() > kLargestInput) return make_error_code(std::errc::file_too_large);
    }
    if (in.bad()) return lastStreamError();
    return bytes;
}

std::optional<std::string> readRegularFile(const fs::path& file) {
    if (std::error_code ignored; !fs::is_regular_file(file, ignored)) return std::nullopt;
    auto bytes = readWholeFile(file);
    auto* text = std::get_if<std::string>(&bytes);
    return text != nullptr ? std::optional(std::move(*text)) : std::nullopt;
}

std::error_code writeWholeFile(const fs::path& file, std::string_view bytes,
                               const std::atomic<bool>* stop) {
    return writeWholeFile(
        file, [&](std::ostream& out) { return static_cast<bool>(out << bytes); }, stop);
}

std::error_code writeWholeFile(const fs::path& file, const Writer& write,
                               const std::atomic<bool>* stop) {
    const auto [path, direct, error] = destinationOf(file);
    if (error) return error;
    if (!direct) return replaceFile(path, write, stop);
    // Appending keeps what `>> log` has already put behind /dev/stdout.
    return streamTo(path, std::ios::app,
                    [&](std::ostream& out) { return (stop == nullptr || !*stop) && write(out); });
}

std::error_code renameOver(const fs::path& from, const fs::path& to) {
#ifdef _WIN32
    const auto rename = [&] {
        constexpr DWORD kReplace = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
        if (MoveFileExW(from.c_str(), to.c_str(), kReplace)) return std::error_code{};
        const std::error_code error = lastSystemError();
        // Windows only denies access when the reason is that `to` is open.
        const std::error_code reason = tryToOpenForReplacing(to);
        return reason == std::errc::device_or_resource_busy ? reason : error;
    };
    return retrying(rename, {std::errc::device_or_resource_busy, std::errc::permission_denied});
#else
    std::error_code error;
    fs::rename(from, to, error);
    return error;
#endif
}

bool isWrittenDirectly(const fs::path& file) {
    return destinationOf(file).direct;
}

std::error_code checkWritable(const fs::path& file) {
    const auto [path, direct, error] = destinationOf(file);
    // To open and close a pipe would tell its reader that the output is over.
    if (error || direct) return error;
    const std::error_code trial = replaceFile(path, [](std::ostream&) { return false; });
    return trial == std::errc::operation_canceled ? std::error_code{} : trial;
}

std::error_code lastStreamError() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

fs::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string utf8Of(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace bitqueens
