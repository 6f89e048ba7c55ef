#include "grader/tools.h"

#include <algorithm>

#include "grader/printed_text.h"
#include "io/files.h"

namespace bitqueens::check {
namespace {

namespace fs = std::filesystem;

/// Every executable of these names, best first.
std::vector<fs::path> toolsNamed(const Words& names) {
    std::vector<fs::path> found;
    for (const std::string& each : names) {
        fs::path name = pathFromUtf8(each);
        if (kOnWindows && !name.has_extension()) name += ".exe";
        if (name.has_parent_path()) {
            if (isExecutable(name)) found.push_back(fullPath(name));
            continue;
        }
        for (const fs::path& folder : toolFolders()) {
            // A relative folder on the PATH could be the one that holds the students' files.
            if (isFullPath(folder) && isExecutable(folder / name)) found.push_back(folder / name);
        }
    }
    return found;
}

bool isSoftwareFolder(const fs::path& path) {
    const std::string name = utf8Of(path.filename());
    return name == "bin" || name == "include" || name == "lib" || name == "lib32" ||
           name == "lib64" || name == "libexec" || name == "pyvenv.cfg" ||
           name.ends_with("-linux-gnu");
}

/// Never the whole of `prefix`, which for ~/bin/g++ is the home folder.
void allowSoftwareIn(const fs::path& prefix, Sandbox& sandbox) {
    std::error_code error;
    for (fs::directory_iterator entry(prefix, error), end; !error && entry != end;
         entry.increment(error)) {
        if (isSoftwareFolder(entry->path())) sandbox.readable.push_back(entry->path());
    }
}

/// Lets a run read `file`, and the software that is installed with it.
void allowInstallationOf(const fs::path& file, Sandbox& sandbox) {
    std::error_code ignored;
    if (!isFullPath(file) || !fs::is_regular_file(file, ignored)) return;
    sandbox.readable.push_back(file);
    for (fs::path path : {file.lexically_normal(), fs::canonical(file, ignored)}) {
        for (; path.has_relative_path(); path = path.parent_path()) {
            if (isSoftwareFolder(path)) allowSoftwareIn(path.parent_path(), sandbox);
        }
    }
}

/// The Python in the Store's stub on Windows, for one, starts and does nothing.
std::variant<Tool, Cause> probed(Tool tool, const LanguageRules& rules, StopFlag stop) {
    CommandLine command{tool.file};
    command.insert(command.end(), rules.probe.begin(), rules.probe.end());
    const ScratchFolder folder;
    // Not confined: none of a student's code is involved, and a launcher may need any file.
    const Run run = runWithin(kToolLimits, {command}, folder.path(), "", stop);
    const std::vector<std::string_view> paths = linesOf(run.output);
    if (!run.succeeded() || paths.empty()) return brokenTool(tool.file, run);

    // A launcher such as pyenv's would make each run ten times slower.
    if (rules.language == Language::Python) tool.file = pathFromUtf8(printable(paths.front()));
    tool.sandbox.libraries = tool.file.parent_path();
    allowInstallationOf(tool.file, tool.sandbox);
    for (const std::string_view path : paths) {
        allowInstallationOf(pathFromUtf8(printable(path)), tool.sandbox);
    }
    if (const char* home = std::getenv("HOME"); home != nullptr && !kOnWindows) {
        // Free Pascal's settings, and the modules that pip installs for one user.
        for (const char* own : {".fpc.cfg", ".local/lib"})
            tool.sandbox.readable.push_back(fs::path(home) / own);
    }
    return tool;
}

}  // namespace

bool canConfine() {
    const ScratchFolder own;
    const ScratchFolder other;
    putScratchFile(other.path() / "probe", "probe");
    return confinementHolds(own.path(), other.path() / "probe");
}

Toolbox::Toolbox(const Settings& settings, StopFlag stop)
    : stop_(stop), confined_(canConfine()), namedCompiler_(settings.compiler) {
    if (!namedCompiler_.empty() && toolsNamed({utf8Of(namedCompiler_)}).empty()) {
        throw Problem{Problem::Kind::NoSuchCompiler, namedCompiler_};
    }
    if (!confined_ && !settings.mayRunUnconfined) throw Problem{Problem::Kind::CannotConfine};
}

std::variant<Tool, Cause> Toolbox::find(Language language) const {
    const Sandbox sandbox{.confined = confined_};
    if (language == Language::Executable) return Tool{.sandbox = sandbox};
    const LanguageRules& rules = rulesOf(language);
    const bool named =
        !namedCompiler_.empty() && (language == Language::Cpp || language == Language::C);
    std::variant<Tool, Cause> tool = Cause{.kind = Cause::Kind::NoTool, .text = rules.tools[0]};
    for (const fs::path& file : toolsNamed(named ? Words{utf8Of(namedCompiler_)} : rules.tools)) {
        tool = probed({file, sandbox}, rules, stop_);
        if (std::holds_alternative<Tool>(tool)) break;
    }
    return tool;
}

const Tool& Toolbox::toolFor(Language language) {
    if (!tools_.contains(language)) tools_.emplace(language, find(language));
    const auto& tool = tools_.at(language);
    if (const auto* cause = std::get_if<Cause>(&tool)) throw Cause(*cause);
    return std::get<Tool>(tool);
}

Tool Toolbox::debuggerFor(Language language) {
    const fs::path beside = fs::path(toolFor(language).file).replace_filename("gdb");
    const std::vector<fs::path> found = toolsNamed({utf8Of(beside), "gdb"});
    if (found.empty()) throw Cause{Cause::Kind::NoDebugger};
    Tool tool{found.front()};
    allowInstallationOf(tool.file, tool.sandbox);
    return tool;
}

void Toolbox::precompileHeader() {
    auto* tool =
        std::get_if<Tool>(&tools_.emplace(Language::Cpp, find(Language::Cpp)).first->second);
    if (tool == nullptr) return;
    putScratchFile(headers_.path() / "all.h", "#include <bits/stdc++.h>\n");
    fs::create_directory(headers_.path() / "bits");
    // GCC takes this file in place of the header wherever the options agree, and else ignores it.
    const Command command{{tool->file, "-O2", "-DONLINE_JUDGE", "-x", "c++-header", "all.h", "-o",
                           "bits/stdc++.h.gch"}};
    if (!runWithin(kToolLimits, command, headers_.path(), "", stop_).succeeded()) return;
    // Relative, since some MinGW versions cannot open a path with a Chinese user name in it.
    tool->options.push_back("-I../" + utf8Of(headers_.path().filename()));
    tool->sandbox.readable.push_back(headers_.path());
}

}  // namespace bitqueens::check
