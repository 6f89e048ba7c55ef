#include "grader/programs.h"

#include <algorithm>
#include <array>
#include <optional>

#include "grader/system.h"
#include "io/files.h"

namespace bitqueens::check {
namespace {

namespace fs = std::filesystem;

std::optional<Language> languageByName(const fs::path& file) {
    const std::string extension = lowerCaseOf(file.extension());
    if (extension == ".cpp" || extension == ".cc" || extension == ".cxx") return Language::Cpp;
    if (extension == ".c") return Language::C;
    if (extension == ".py") return Language::Python;
    return std::nullopt;
}

std::optional<Language> languageOf(const fs::path& file) {
    if (const auto language = languageByName(file)) return language;
    return isExecutable(file) ? std::optional(Language::Executable) : std::nullopt;
}

std::vector<Program> programsAt(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) throw Problem{Problem::Kind::CannotRead, path, error};
    const bool isFolder = fs::is_directory(status);
    if (!isFolder && !fs::is_regular_file(status)) throw Problem{Problem::Kind::NotAProgram, path};

    std::vector<Program> programs;
    for (const fs::path& file : isFolder ? visibleFilesIn(path) : std::vector{path}) {
        if (const auto language = languageOf(file)) programs.push_back({file, *language});
    }
    if (programs.empty()) {
        throw Problem{isFolder ? Problem::Kind::NoPrograms : Problem::Kind::NotAProgram, path};
    }
    return programs;
}

}  // namespace

std::vector<fs::path> visibleFilesIn(const fs::path& folder) {
    std::error_code error;
    std::error_code ignored;
    std::vector<fs::path> files;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const bool hidden = utf8Of(entry->path().filename()).starts_with('.');
        if (entry->is_regular_file(ignored) && !hidden) files.push_back(entry->path());
    }
    if (error) throw Problem{Problem::Kind::CannotRead, folder, error};
    std::ranges::sort(files, naturallyBefore, utf8Of);
    return files;
}

std::string bytesOf(const fs::path& file) {
    auto bytes = readWholeFile(file);
    if (const auto* error = std::get_if<std::error_code>(&bytes)) {
        throw Problem{Problem::Kind::CannotRead, file, *error};
    }
    return std::get<std::string>(std::move(bytes));
}

bool isNamedLikeProgram(const fs::path& file) {
    return languageByName(file) || (kOnWindows && lowerCaseOf(file.extension()) == ".exe");
}

std::vector<Program> findPrograms(std::span<const fs::path> filesAndFolders,
                                  std::vector<Problem>& problems) {
    std::vector<Program> programs;
    for (const fs::path& path : filesAndFolders) {
        try {
            const std::vector<Program> found = programsAt(path);
            programs.insert(programs.end(), found.begin(), found.end());
        } catch (const Problem& problem) {
            problems.push_back(problem);
        }
    }
    return programs;
}

std::vector<fs::path> passedOver(std::span<const fs::path> filesAndFolders) {
    constexpr std::array kOtherWork{".java", ".pas", ".pp",  ".cs", ".go",  ".rs",
                                    ".js",   ".zip", ".rar", ".7z", ".docx"};
    std::vector<fs::path> others;
    for (const fs::path& path : filesAndFolders) {
        std::error_code error;
        std::error_code ignored;
        for (fs::directory_iterator entry(path, error), end; !error && entry != end;
             entry.increment(error)) {
            const fs::path& found = entry->path();
            if (utf8Of(found.filename()).starts_with('.')) continue;
            if (entry->is_directory(ignored) ||
                std::ranges::count(kOtherWork, lowerCaseOf(found.extension())) > 0)
                others.push_back(found);
        }
    }
    std::ranges::sort(others, naturallyBefore, utf8Of);
    return others;
}

}  // namespace bitqueens::check
