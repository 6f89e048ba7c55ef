#include "grader/build.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "grader/printed_text.h"
#include "grader/run.h"
#include "grader/system.h"
#include "io/files.h"

namespace bitqueens::check {
namespace {

namespace fs = std::filesystem;

struct Lookalike {
    std::string_view sign;
    char meant = 0;
};

/// What a web page or a Chinese keyboard puts in place of a sign.
constexpr std::array<Lookalike, 23> kLookalikes{{
    {"—", '-'},  {"–", '-'},  {"−", '-'},  {"－", '-'}, {"（", '('}, {"）", ')'},
    {"；", ';'}, {"，", ','}, {"：", ':'}, {"“", '"'},  {"”", '"'},  {"‘", '\''},
    {"’", '\''}, {"！", '!'}, {"～", '~'}, {"＆", '&'}, {"｜", '|'}, {"＝", '='},
    {"【", '['}, {"】", ']'}, {"｛", '{'}, {"｝", '}'}, {"＋", '+'},
}};

std::string_view lineAt(std::string_view text, int number) {
    for (; number > 1; --number) {
        const std::size_t end = text.find('\n');
        text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
    }
    return text.substr(0, text.find('\n'));
}

/// Looks only up to the first string or comment, in which any sign is allowed.
std::optional<Lookalike> lookalikeIn(std::string_view line) {
    line = line.substr(0, std::min({line.find_first_of("\"'#"), line.find("//"), line.find("/*")}));
    if (line.find("*/") != std::string_view::npos) return std::nullopt;
    const auto placeOf = [&](const Lookalike& each) { return line.find(each.sign); };
    const Lookalike first = std::ranges::min(kLookalikes, {}, placeOf);
    if (placeOf(first) == std::string_view::npos) return std::nullopt;
    return first;
}

/// The linker's last line says only that it failed, so its own complaint is looked for too.
bool isError(std::string_view line) {
    return line.find("error: ") != std::string_view::npos ||
           line.find("undefined reference") != std::string_view::npos;
}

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

constexpr const char* kExecutable = kOnWindows ? "program.exe" : "program";
constexpr Limits kCompilerLimits{.time = Seconds(30), .memory = 4 * kMostMemory};

/// Reports a syntax error as a C compiler would, and runs nothing of the program. It prints the
/// interpreter's own path, because a launcher such as pyenv's makes each run ten times slower.
constexpr const char* kPythonSyntaxCheck = R"(import sys
print(sys.executable)
try: compile(open('program.py', 'rb').read(), 'program.py', 'exec')
except (SyntaxError, ValueError) as e:
    sys.exit('program.py:%d: error: %s' % (getattr(e, 'lineno', 0) or 0, getattr(e, 'msg', e))))";

struct Recipe {
    /// The program is copied to this name, which no tool can take for an option or trip over.
    std::string source;
    /// Tried in turn, until one succeeds.
    std::vector<CommandLine> attempts;
    /// A program that any working tool accepts.
    std::string goodProgram;
};

Recipe compilerRecipe(const Program& program, const fs::path& compiler) {
    const bool isC = program.language == Language::C;
    Recipe recipe{.source = isC ? "program.c" : "program.cpp"};
    recipe.goodProgram = isC ? "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n"
                             : "#include <iostream>\nint main() { std::cout << 0; }\n";
    // Programs are written for many standards: a global `size` breaks under C++17, and <bit>
    // needs C++20. The compiler's own choice comes first.
    const std::vector<CommandLine> standards =
        isC ? std::vector<CommandLine>{{}, {"-std=gnu99"}}
            : std::vector<CommandLine>{{}, {"-std=gnu++14"}, {"-std=gnu++2a"}};
    for (const CommandLine& standard : standards) {
        CommandLine& command = recipe.attempts.emplace_back(CommandLine{
            compiler, "-O2", "-w", "-pipe", "-iquote", fs::absolute(program.file).parent_path(),
            "-x", isC ? "c" : "c++", recipe.source, "-o", kExecutable, "-lm"});
        command.insert(command.end(), standard.begin(), standard.end());
        // Otherwise it would need DLLs from the compiler's folder.
        if (kOnWindows) command.emplace_back("-static");
    }
    return recipe;
}

Recipe pythonRecipe(const fs::path& python) {
    return {.source = "program.py",
            .attempts = {{python, "-X", "utf8", "-c", kPythonSyntaxCheck}},
            .goodProgram = "print(0)\n"};
}

/// The attempt that succeeded, or else the one that got furthest: an earlier error was only the
/// fault of the standard.
Run compile(const std::string& source, const Recipe& recipe, const fs::path& folder,
            StopFlag stop) {
    putScratchFile(folder / recipe.source, source);
    const auto errorLine = [&](const Run& run) {
        return firstError(run.errors, recipe.source, "").number;
    };
    std::optional<Run> furthest;
    for (const CommandLine& attempt : recipe.attempts) {
        Run run = runWithin(kCompilerLimits, attempt, folder, "", stop);
        if (run.succeeded()) return run;
        if (!furthest || errorLine(run) > errorLine(*furthest)) furthest = run;
        // No line is to blame if the linker failed, or a limit was exceeded.
        if (errorLine(run) == 0) break;
    }
    return *furthest;
}

CommandLine pythonCommand(const fs::path& launcher, const Run& syntaxCheck,
                          const fs::path& script) {
    const std::vector<std::string_view> printed = linesOf(syntaxCheck.output);
    // With -X utf8, a prompt in any language can be printed.
    return {printed.empty() ? launcher : pathFromUtf8(printable(printed.back())), "-X", "utf8",
            script};
}

}  // namespace

Cause firstError(std::string_view messages, const std::string& name, std::string_view source) {
    Cause cause{Cause::Kind::CompilerError};
    const std::vector<std::string_view> lines = linesOf(messages);
    if (lines.empty()) return cause;
    const auto found = std::ranges::find_if(lines, isError);
    std::string_view message = found != lines.end() ? *found : lines.front();

    if (message.starts_with(name + ':')) {
        std::from_chars(message.data() + name.size() + 1, message.data() + message.size(),
                        cause.number);
    }
    for (const std::string_view lead : {"error: ", "): "}) {
        const std::size_t start = message.find(lead);
        if (start == std::string_view::npos) continue;
        message.remove_prefix(start + lead.size());
        break;
    }
    cause.text = printableLine(message);
    if (cause.number == 0) return cause;
    if (const auto lookalike = lookalikeIn(lineAt(source, cause.number))) {
        cause.kind = Cause::Kind::LookalikeSign;
        cause.text = lookalike->sign;
        cause.meant = lookalike->meant;
    }
    return cause;
}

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

std::variant<CommandLine, Cause> build(const Program& program, const fs::path& tool,
                                       const fs::path& folder, StopFlag stop) {
    if (program.language == Language::Executable) return CommandLine{fs::absolute(program.file)};
    const auto bytes = readWholeFile(program.file);
    if (const auto* error = std::get_if<std::error_code>(&bytes)) {
        return Cause{.kind = Cause::Kind::CannotStart, .text = error->message()};
    }
    const auto& source = std::get<std::string>(bytes);
    const bool isPython = program.language == Language::Python;
    const Recipe recipe = isPython ? pythonRecipe(tool) : compilerRecipe(program, tool);
    const Run compiled = compile(source, recipe, folder, stop);
    if (compiled.succeeded()) {
        return isPython ? pythonCommand(tool, compiled, folder / recipe.source)
                        : CommandLine{folder / kExecutable};
    }

    if (const Run trial = compile(recipe.goodProgram, recipe, folder, stop); !trial.succeeded()) {
        throw Problem{.kind = Problem::Kind::BrokenTool,
                      .path = tool,
                      .text = trial.startError ? trial.startError.message()
                                               : firstError(trial.errors, recipe.source, "").text};
    }
    if (compiled.exceeded) return Cause{Cause::Kind::CompilerStopped};
    return firstError(compiled.errors, recipe.source, source);
}

}  // namespace bitqueens::check
