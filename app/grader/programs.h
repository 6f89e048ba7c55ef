// Finds the programs among what was handed in. Nothing here runs one.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "grader/languages.h"
#include "grader/report.h"

namespace bitqueens::check {

/// The files directly in `folder` that are not hidden, in natural order. Throws a Problem.
std::vector<std::filesystem::path> visibleFilesIn(const std::filesystem::path& folder);

/// Throws a Problem.
std::string bytesOf(const std::filesystem::path& file);

/// The deepest folder that holds all of these, by their names alone.
std::filesystem::path commonFolderOf(std::span<const std::filesystem::path> paths);
/// `path` without `folder`, which it starts with.
std::filesystem::path pathWithin(const std::filesystem::path& folder,
                                 const std::filesystem::path& path);

/// One row of the marks.
struct Program {
    /// The file with the entry point, or the folder of a student who has none.
    std::filesystem::path file;
    Language language = Language::Executable;
    /// The other sources and the headers that it is built with.
    std::vector<std::filesystem::path> parts;
    /// Why it cannot be checked, if so.
    Cause obstacle;
    /// `file`, less the folders that tell only where the class is kept.
    std::filesystem::path shortName;
    /// The name of the student's folder, or empty.
    std::string student;
};

/// Those of sources, and on Windows of executables.
Words programExtensions();
/// Goes by the extension, and does not touch the disk.
bool isNamedLikeProgram(const std::filesystem::path& file);

/// A folder given alone is a class: each file in it is a program, and each subfolder a student's.
/// Among several, each folder is a student's. Every student gets a row, and `testsFolder` none.
std::vector<Program> findPrograms(std::span<const std::filesystem::path> filesAndFolders,
                                  std::vector<Problem>& problems,
                                  const std::filesystem::path& testsFolder = {});

/// A report that has only the program's names and `cause`.
Report reportOf(const Program& program, const Cause& cause);

/// Whether the source of its entry point holds `words`.
bool sourceHolds(const Program& program, std::string_view words);

}  // namespace bitqueens::check
