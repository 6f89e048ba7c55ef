#include "grader/build.h"

#include <fmt/core.h>
#include <algorithm>
#include <set>

#include "io/files.h"

namespace bitqueens::check {
namespace {

namespace fs = std::filesystem;

/// Nobody is there to press a key, and a program that waited would never flush its answer.
constexpr const char* kConio = R"(#ifdef _WIN32
#include_next <conio.h>
#endif
#define getch() 13
#define _getch() 13
)";

/// An older gdb on Windows cannot redirect a program's streams, so the program does it, before its
/// own constructors run. A plain run finds no such input, and keeps its streams.
constexpr const char* kRedirection = R"(#include <stdio.h>
__attribute__((constructor(101))) static void redirect_streams(void) {{
    FILE *input = fopen("{0}", "r");
    if (input && !fclose(input) && freopen("{0}", "r", stdin)) freopen("{1}", "w", stdout);
}}
)";

/// Calls the function as LeetCode does, which imports these modules for it and has Python 2 too.
constexpr const char* kPythonJudge = R"(import os, sys
sys.path.insert(0, os.path.dirname(sys.argv[1]))
names = {'__name__': 'solution', 'xrange': range}
exec('''import collections, copy, functools, itertools, math
from typing import *
from collections import *
from functools import *
from itertools import *''', names)
exec(compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'), names)
print('', names['Solution']().totalNQueens(int(input()))))";

std::string textOfSource(const fs::path& file) {
    auto bytes = readWholeFile(file);
    if (const auto* error = std::get_if<std::error_code>(&bytes)) {
        throw Cause{.kind = Cause::Kind::CannotRead, .text = error->message()};
    }
    auto& text = std::get<std::string>(bytes);
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::vector<Source> sourcesOf(const Program& program) {
    std::vector<fs::path> files{program.file};
    files.insert(files.end(), program.parts.begin(), program.parts.end());
    const fs::path root = commonFolderOf(files);
    std::vector<Source> sources;
    for (const fs::path& file : files) {
        fs::path name = pathWithin(root, file);
        // A name that no tool can take for an option, or trip over.
        if (sources.empty())
            name.replace_filename("program_" + rulesOf(program.language).extensions[0]);
        std::string generic = utf8Of(name);
        std::ranges::replace(generic, '\\', '/');
        sources.push_back(
            {generic, sources.empty() ? "" : utf8Of(file.filename()), textOfSource(file)});
    }
    return sources;
}

bool isUtf16(const Source& source) {
    return source.text.starts_with("\xFF\xFE") || source.text.starts_with("\xFE\xFF");
}

bool isIncludedBySome(const Source& part, const std::vector<Source>& sources) {
    return std::ranges::any_of(sources, [&](const Source& source) {
        return source.text.find(part.shownName + '"') != std::string::npos;
    });
}

Words sourceArguments(Language language, const std::vector<Source>& sources) {
    Words words;
    std::set<std::string> folders;
    for (const Source& source : sources) {
        const fs::path file = pathFromUtf8(source.name);
        if (file.has_parent_path()) folders.insert(utf8Of(file.parent_path()));
        const bool isUnit = language != Language::Pascal && languageByName(file) &&
                            !isIncludedBySome(source, sources);
        if (words.empty() || isUnit) words.push_back("./" + source.name);
    }
    if (language == Language::Python) return words;
    const bool isPascal = language == Language::Pascal;
    for (const std::string& folder : folders) words.push_back((isPascal ? "-Fu" : "-I") + folder);
    if (isPascal) return words;
    words.insert(words.begin(), {"-x", language == Language::C ? "c" : "c++"});
    words.emplace_back("-lm");
    return words;
}

Run runTool(const Tool& tool, std::initializer_list<Words> arguments, const fs::path& folder,
            StopFlag stop) {
    Command command{{tool.file}, tool.sandbox};
    for (const Words& words : arguments) {
        for (const std::string& word : words) command.words.push_back(pathFromUtf8(word));
    }
    return runWithin(kToolLimits, command, folder, "", stop);
}

}  // namespace

Build::Build(const Program& program, const Tool& tool, bool asFunction, StopFlag stop,
             Purpose purpose)
    : language_(program.language), tool_(tool), stop_(stop), command_{{}, tool.sandbox} {
    if (language_ == Language::Executable) {
        command_.words = {fullPath(program.file)};
        command_.sandbox.readable.push_back(command_.words.front());
        return;
    }
    sources_ = sourcesOf(program);
    if (isUtf16(sources_.front())) {
        error_ = {Cause::Kind::Utf16};
        return;
    }
    copySources(asFunction);
    options_ = tool.options;
    if (purpose == Purpose::Recording && language_ != Language::Python) {
        putScratchFile(folder_.path() / "redirection_.c",
                       fmt::format(kRedirection, kRecordedInput, kRecordedOutput));
        // With the discriminators of DWARF 4, gdb would see a loop on one line as one statement.
        options_ = {"-O0",
                    "-gdwarf-3",
                    "-gstrict-dwarf",
                    "-x",
                    language_ == Language::C ? "c" : "c++",
                    "redirection_.c"};
    }
    compileInAnyDialect();

    command_.sandbox.readable.push_back(folder_.path());
    command_.words = {folder_.path() / "program.exe"};
    if (language_ != Language::Python) return;
    // With -X utf8, a prompt in any language can be printed.
    command_.words = {tool.file, "-X", "utf8"};
    if (asFunction) command_.words.insert(command_.words.end(), {"-c", kPythonJudge});
    command_.words.push_back(folder_.path() / pathFromUtf8(sources_.front().name));
}

void Build::copySources(bool asFunction) {
    const LanguageRules& rules = rulesOf(language_);
    putScratchFile(folder_.path() / "conio.h", kConio);
    for (const Source& source : sources_) {
        const fs::path copy = folder_.path() / pathFromUtf8(source.name);
        const bool wrapped = asFunction && &source == &sources_.front();
        fs::create_directories(copy.parent_path());
        putScratchFile(
            copy, wrapped ? rules.beforeFunction + source.text + rules.afterFunction : source.text);
    }
}

Run Build::compile(const Words& dialect, const Words& more) const {
    return runTool(
        tool_,
        {rulesOf(language_).options, options_, dialect, more, sourceArguments(language_, sources_)},
        folder_.path(), stop_);
}

void Build::compileInAnyDialect() {
    Cause furthest;
    for (const Words& dialect : rulesOf(language_).dialects) {
        const Run run = compile(dialect, {});
        dialect_ = dialect;
        if (run.succeeded()) return;
        const Cause error = run.exceeded ? Cause{Cause::Kind::CompilerStopped}
                                         : firstError(run.errors + run.output, sources_);
        // An earlier error was only the fault of the dialect.
        if (furthest.kind == Cause::Kind::None || error.place.line > furthest.place.line) {
            furthest = error;
        }
        // No dialect mends the linker's failure, a limit, or a sign that is not ASCII.
        if (error.place.line == 0 || error.kind == Cause::Kind::LookalikeSign) break;
    }
    requireWorkingTool();
    error_ = furthest;
}

void Build::requireWorkingTool() const {
    const LanguageRules& rules = rulesOf(language_);
    const ScratchFolder folder;
    const std::string name = "good" + rules.extensions[0];
    putScratchFile(folder.path() / name, rules.goodProgram);
    const Run run = runTool(tool_, {rules.options, {name}}, folder.path(), stop_);
    if (!run.succeeded()) throw brokenTool(tool_.file, run);
}

std::string Build::rebuildForInspection() {
    for (const Words& options : rulesOf(language_).inspections) {
        const Run run = compile(dialect_, options);
        if (run.succeeded()) return run.errors;
    }
    return {};
}

}  // namespace bitqueens::check
