#include "grader/programs.h"

#include <algorithm>
#include <array>
#include <optional>

#include "grader/printed_text.h"
#include "grader/run.h"
#include "grader/system.h"
#include "io/files.h"

namespace bitqueens::check {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

/// How far below a student's folder the work is looked for.
constexpr int kDeepestFolder = 5;

bool isHidden(const fs::path& path) {
    // Archivers, build tools and Python make these, and some hold sources of their own.
    constexpr std::array kGenerated{"__MACOSX", "__pycache__", "CMakeFiles", "venv"};
    const std::string name = utf8Of(path.filename());
    return name.starts_with('.') || std::ranges::count(kGenerated, name) > 0;
}

Paths visibleIn(const fs::path& folder, fs::file_type type) {
    std::error_code error;
    std::error_code ignored;
    Paths paths;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->status(ignored).type() != type || isHidden(entry->path())) continue;
        paths.push_back(entry->path());
    }
    if (error) throw Problem{Problem::Kind::CannotRead, folder, error};
    std::ranges::sort(paths, naturallyBefore, utf8Of);
    return paths;
}

/// Without links, which could lead to the answers or to another student's work.
Paths filesBelow(const fs::path& folder, int depth) {
    const auto isLink = [](const fs::path& path) {
        std::error_code ignored;
        return fs::is_symlink(path, ignored);
    };
    Paths files = visibleFilesIn(folder);
    std::erase_if(files, isLink);
    for (const fs::path& inner : visibleIn(folder, fs::file_type::directory)) {
        if (depth == 0 || isLink(inner)) continue;
        const Paths more = filesBelow(inner, depth - 1);
        files.insert(files.end(), more.begin(), more.end());
    }
    return files;
}

std::string textOrNothing(const fs::path& file) {
    return readRegularFile(file).value_or("");
}

bool definesMain(std::string text) {
    // The zeros are those of UTF-16.
    std::erase_if(text, [](char each) { return each == ' ' || each == '\0'; });
    return text.find("main(") != std::string::npos;
}

bool isEntryPoint(const Program& source, std::span<const Program> all) {
    if (source.language == Language::Pascal) {
        const std::string text = printable(textOrNothing(source.file));
        return lowerCaseOf(pathFromUtf8(text)).find("implementation") == std::string::npos;
    }
    if (source.language != Language::Python) return definesMain(textOrNothing(source.file));
    const std::string module = utf8Of(source.file.stem());
    return std::ranges::none_of(all, [&](const Program& other) {
        return sourceHolds(other, "import " + module) || sourceHolds(other, "from " + module + ' ');
    });
}

bool isHeaderOf(Language language, const fs::path& file) {
    return std::ranges::count(rulesOf(language).headers, lowerCaseOf(file.extension())) > 0;
}

/// Each with the headers among `files`.
std::vector<Program> sourcesAmong(const Paths& files) {
    std::vector<Program> sources;
    for (const fs::path& file : files) {
        const std::optional<Language> language = languageByName(file);
        if (!language) continue;
        Program& source = sources.emplace_back(Program{file, *language});
        std::ranges::copy_if(files, std::back_inserter(source.parts),
                             [&](const fs::path& other) { return isHeaderOf(*language, other); });
    }
    return sources;
}

/// Sources of one language with a single entry point are one program.
std::optional<Program> projectOf(std::span<const Program> sources) {
    std::optional<Program> project;
    Paths parts;
    for (const Program& source : sources) {
        if (source.language != sources.front().language) return std::nullopt;
        if (!isEntryPoint(source, sources)) {
            parts.push_back(source.file);
        } else if (std::exchange(project, source)) {
            return std::nullopt;
        }
    }
    if (project) project->parts.insert(project->parts.end(), parts.begin(), parts.end());
    return project;
}

/// For a file that is someone's work, but not in a form that can be run.
std::optional<Cause> obstacleOf(const fs::path& file) {
    constexpr std::array kOtherLanguages{".java", ".cs",    ".go",  ".rs",   ".js",
                                         ".ts",   ".rb",    ".kt",  ".php",  ".lua",
                                         ".hs",   ".swift", ".sb3", ".ipynb"};
    constexpr std::array kPackages{".zip", ".rar", ".7z", ".gz", ".tar", ".doc", ".docx"};
    const std::string extension = lowerCaseOf(file.extension());
    const auto cause = [&](Cause::Kind kind) { return Cause{.kind = kind, .text = extension}; };
    if (extension == ".txt" && languageByName(file.stem())) return cause(Cause::Kind::SavedAsText);
    if (std::ranges::count(kOtherLanguages, extension) > 0)
        return cause(Cause::Kind::OtherLanguage);
    if (std::ranges::count(kPackages, extension) > 0) return cause(Cause::Kind::Packed);
    return std::nullopt;
}

/// The executables among `files`, and what cannot be run.
std::vector<Program> othersAmong(const Paths& files) {
    std::vector<Program> others;
    for (const fs::path& file : files) {
        if (languageByName(file)) continue;
        if (isExecutable(file)) {
            others.push_back({file});
        } else if (const std::optional<Cause> obstacle = obstacleOf(file)) {
            others.push_back({.file = file, .obstacle = *obstacle});
        }
    }
    return others;
}

std::vector<Program> workIn(const fs::path& folder) {
    try {
        const Paths files = filesBelow(folder, kDeepestFolder);
        std::vector<Program> found = sourcesAmong(files);
        if (const std::optional<Program> project = projectOf(found)) return {*project};
        // Beside a source, an executable is only what was built from it.
        if (found.empty()) found = othersAmong(files);
        if (!found.empty()) return found;
        return {{.file = folder, .obstacle = {Cause::Kind::NothingHandedIn}}};
    } catch (const Problem& problem) {
        return {{.file = folder,
                 .obstacle = {.kind = Cause::Kind::CannotRead, .text = problem.error.message()}}};
    }
}

void addStudent(const fs::path& folder, const fs::path& testsFolder,
                std::vector<Program>& programs) {
    if (std::error_code ignored; fs::equivalent(folder, testsFolder, ignored)) return;
    const fs::path full = fullPath(folder).lexically_normal();
    for (Program& program : workIn(folder)) {
        program.student = utf8Of((full.has_filename() ? full : full.parent_path()).filename());
        programs.push_back(program);
    }
}

std::vector<Program> classIn(const fs::path& folder, const fs::path& testsFolder) {
    const Paths files = visibleFilesIn(folder);
    std::vector<Program> programs = sourcesAmong(files);
    // With no header, a source that lacks `main` is more likely another student's slip.
    if (!programs.empty() && !programs.front().parts.empty()) {
        if (const std::optional<Program> project = projectOf(programs)) programs = {*project};
    }
    std::ranges::copy(othersAmong(files), std::back_inserter(programs));
    std::ranges::sort(programs, naturallyBefore, [](const Program& p) { return utf8Of(p.file); });
    for (const fs::path& inner : visibleIn(folder, fs::file_type::directory)) {
        addStudent(inner, testsFolder, programs);
    }
    if (programs.empty()) throw Problem{Problem::Kind::NoPrograms, folder};
    return programs;
}

Program programOfFile(const fs::path& file, bool alone) {
    if (const std::optional<Language> language = languageByName(file)) {
        Program program{file, *language};
        std::error_code error;
        for (fs::directory_iterator entry(fullPath(file).parent_path(), error), end;
             !error && entry != end; entry.increment(error)) {
            const fs::path beside = fs::path(file).replace_filename(entry->path().filename());
            // Among several programs, a source beside it is another student's.
            const bool included = alone && beside != file && languageByName(beside) &&
                                  sourceHolds(program, '"' + utf8Of(beside.filename()) + '"');
            if (included || isHeaderOf(*language, beside)) program.parts.push_back(beside);
        }
        return program;
    }
    const std::vector<Program> others = othersAmong({file});
    if (!others.empty()) return others.front();
    if (alone) throw Problem{Problem::Kind::NotAProgram, file};
    return {.file = file, .obstacle = {Cause::Kind::NotAProgram}};
}

void addProgramsAt(const fs::path& path, bool alone, const fs::path& testsFolder,
                   std::vector<Program>& programs) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) throw Problem{Problem::Kind::CannotRead, path, error};
    if (fs::is_regular_file(status)) return programs.push_back(programOfFile(path, alone));
    if (!fs::is_directory(status)) throw Problem{Problem::Kind::NotAProgram, path};
    if (alone) {
        programs = classIn(path, testsFolder);
    } else {
        addStudent(path, testsFolder, programs);
    }
}

}  // namespace

std::vector<fs::path> visibleFilesIn(const fs::path& folder) {
    return visibleIn(folder, fs::file_type::regular);
}

std::string bytesOf(const fs::path& file) {
    auto bytes = readWholeFile(file);
    if (const auto* error = std::get_if<std::error_code>(&bytes)) {
        throw Problem{Problem::Kind::CannotRead, file, *error};
    }
    return std::get<std::string>(std::move(bytes));
}

fs::path commonFolderOf(std::span<const fs::path> paths) {
    fs::path common = paths.empty() ? fs::path() : paths.front().parent_path();
    for (const fs::path& path : paths) {
        const fs::path folder = path.parent_path();
        const auto shared =
            std::mismatch(common.begin(), common.end(), folder.begin(), folder.end());
        fs::path kept;
        for (auto part = common.begin(); part != shared.first; ++part) kept /= *part;
        common = kept;
    }
    return common;
}

fs::path pathWithin(const fs::path& folder, const fs::path& path) {
    fs::path rest;
    auto part = std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).second;
    for (; part != path.end(); ++part) rest /= *part;
    return rest.relative_path();
}

Words programExtensions() {
    Words all = kOnWindows ? Words{".exe"} : Words();
    for (const LanguageRules& rules : languageTable())
        std::ranges::copy(rules.extensions, std::back_inserter(all));
    return all;
}

bool isNamedLikeProgram(const fs::path& file) {
    return std::ranges::count(programExtensions(), lowerCaseOf(file.extension())) > 0;
}

std::vector<Program> findPrograms(std::span<const fs::path> filesAndFolders,
                                  std::vector<Problem>& problems, const fs::path& testsFolder) {
    std::vector<Program> programs;
    Paths fullPaths;
    for (const fs::path& path : filesAndFolders) {
        if (isFullPath(path)) fullPaths.push_back(path.has_filename() ? path : path.parent_path());
        try {
            addProgramsAt(path, filesAndFolders.size() == 1, testsFolder, programs);
        } catch (const Problem& problem) {
            problems.push_back(problem);
        }
    }
    const fs::path home = commonFolderOf(fullPaths);
    for (Program& program : programs) {
        program.shortName =
            isFullPath(program.file) ? pathWithin(home, program.file) : program.file;
    }
    return programs;
}

Report reportOf(const Program& program, const Cause& cause) {
    return {.program = program.file,
            .shortName = program.shortName,
            .student = program.student,
            .cause = cause};
}

bool sourceHolds(const Program& program, std::string_view words) {
    return program.language != Language::Executable &&
           textOrNothing(program.file).find(words) != std::string::npos;
}

}  // namespace bitqueens::check
