#include "io/files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <compare>
#include <fstream>
#include <random>

#include "io/file_system.h"

namespace bitqueens {
namespace {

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

namespace {

namespace fs = std::filesystem;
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

std::error_code replaceFile(const fs::path& file, const Writer& write) {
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
    if (!error) error = renameOver(temporary.path(), file);
    return error;
}

}  // namespace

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

std::error_code writeWholeFile(const fs::path& file, const Writer& write) {
    const auto [path, direct, error] = destinationOf(file);
    if (error) return error;
    // Appending keeps what `>> log` has already put behind /dev/stdout.
    return direct ? streamTo(path, std::ios::app, write) : replaceFile(path, write);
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
