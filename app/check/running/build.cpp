#include "running/build.h"

#include "files.h"
#include "running/compile_error.h"
#include "running/limited_run.h"
#include "running/printed_text.h"
#include "running/scratch_folder.h"

namespace bitqueens::check {
namespace {

namespace fs = std::filesystem;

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
        // No line is to blame if the linker failed, or a limit was passed.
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
    if (compiled.passed) return Cause{Cause::Kind::CompilerStopped};
    return firstError(compiled.errors, recipe.source, source);
}

}  // namespace bitqueens::check
