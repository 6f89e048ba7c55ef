// Tells programs from other files. Nothing here runs one.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "grader/report.h"

namespace bitqueens::check {

/// The files directly in `folder` that are not hidden, in natural order. Throws a Problem.
std::vector<std::filesystem::path> visibleFilesIn(const std::filesystem::path& folder);

/// Throws a Problem.
std::string bytesOf(const std::filesystem::path& file);

enum class Language { Cpp, C, Python, Executable };

struct Program {
    std::filesystem::path file;
    Language language = Language::Executable;
};

/// Goes by the extension, and does not touch the disk.
bool isNamedLikeProgram(const std::filesystem::path& file);

/// A folder stands for the programs directly in it, in natural order.
std::vector<Program> findPrograms(std::span<const std::filesystem::path> filesAndFolders,
                                  std::vector<Problem>& problems);

/// What in those folders may be someone's work, but is not checked: subfolders, archives, and
/// programs in other languages.
std::vector<std::filesystem::path> passedOver(
    std::span<const std::filesystem::path> filesAndFolders);

}  // namespace bitqueens::check
