#pragma once

#include <filesystem>
#include <string_view>

namespace bitqueens::check {

/// A new, private folder among the temporary files. It is removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// Throws a Problem.
void putScratchFile(const std::filesystem::path& file, std::string_view bytes);

/// Empty if it is missing or is not a plain file.
std::string scratchFileText(const std::filesystem::path& file);

}  // namespace bitqueens::check
