#include "running/tools.h"

#include "running/system.h"

namespace bitqueens::check {
namespace {

namespace fs = std::filesystem;

fs::path findTool(const std::vector<fs::path>& names, const Problem& ifMissing) {
    for (fs::path name : names) {
        if (kOnWindows && !name.has_extension()) name += ".exe";
        if (name.has_parent_path() && isExecutable(name)) return fs::absolute(name);
        for (const fs::path& folder : toolFolders()) {
            // A relative folder on the PATH could be the one that holds the students' files.
            if (folder.is_absolute() && isExecutable(folder / name)) return folder / name;
        }
    }
    throw ifMissing;
}

}  // namespace

fs::path toolFor(const Program& program, const fs::path& namedCompiler) {
    using enum Problem::Kind;
    if (program.language == Language::Executable) return {};
    if (program.language == Language::Python) {
        // On Windows, `python3` is often only a link to the Store.
        if (kOnWindows) return findTool({"py", "python", "python3"}, {NoPython, program.file});
        return findTool({"python3", "python"}, {NoPython, program.file});
    }
    if (!namedCompiler.empty()) return findTool({namedCompiler}, {NoSuchCompiler, namedCompiler});
    if (program.language == Language::C) {
        return findTool({"gcc", "clang", "cc"}, {NoCompiler, program.file});
    }
    return findTool({"g++", "clang++", "c++"}, {NoCompiler, program.file});
}

}  // namespace bitqueens::check
