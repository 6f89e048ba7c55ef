#include "running/build.h"

#include "files.h"
#include "running/compile_error.h"
#include "running/limited_run.h"
#include "running/scratch_folder.h"

namespace bitqueens::check {
namespace {

namespace fs = std::filesystem;

constexpr Limits kCompilerLimits{.time = Seconds(30), .memory = 4 * kMostMemory};

/// Reports a syntax error as a C compiler would, and runs nothing of the program.
constexpr const char* kPythonSyntaxCheck = R"(import sys
try: compile(open('program.py', 'rb').read(), 'program.py', 'exec')
except (SyntaxError, ValueError) as e:
    sys.exit('program.py:%d: error: %s' % (getattr(e, 'lineno', 0) or 0, getattr(e, 'msg', e))))";

struct Recipe {
    /// The program is copied to this name, which no tool can take for an option or trip over.
    std::string source;
    /// Tried in turn, until one succeeds.
    std::vector<CommandLine> attempts;
    CommandLine run;
    /// A program that any working tool accepts.
    std::string goodProgram;
};

Recipe compilerRecipe(const Program& program, const fs::path& compiler, const fs::path& folder) {
    const bool isC = program.language == Language::C;
    const char* executable = kOnWindows ? "program.exe" : "program";
    Recipe recipe{.source = isC ? "program.c" : "program.cpp", .run = {folder / executable}};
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
            "-x", isC ? "c" : "c++", recipe.source, "-o", executable, "-lm"});
        command.insert(command.end(), standard.begin(), standard.end());
        // Otherwise it would need DLLs from the compiler's folder.
        if (kOnWindows) command.emplace_back("-static");
    }
    return recipe;
}

Recipe pythonRecipe(const fs::path& python, const fs::path& folder) {
    // With -X utf8, a prompt in any language can be printed.
    return {.source = "program.py",
            .attempts = {{python, "-X", "utf8", "-c", kPythonSyntaxCheck}},
            .run = {python, "-X", "utf8", folder / "program.py"},
            .goodProgram = "print(0)\n"};
}

/// Nothing if it compiles; otherwise the first attempt.
std::optional<Run> failureToCompile(const std::string& source, const Recipe& recipe,
                                    const fs::path& folder, StopFlag stop) {
    putScratchFile(folder / recipe.source, source);
    std::optional<Run> first;
    for (const CommandLine& attempt : recipe.attempts) {
        const Run run = runWithin(kCompilerLimits, attempt, folder, "", stop);
        if (run.succeeded()) return std::nullopt;
        if (!first) first = run;
        if (run.passed) break;
    }
    return first;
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
    const Recipe recipe = program.language == Language::Python
                              ? pythonRecipe(tool, folder)
                              : compilerRecipe(program, tool, folder);
    const std::optional<Run> failure = failureToCompile(source, recipe, folder, stop);
    if (!failure) return recipe.run;

    if (const auto trial = failureToCompile(recipe.goodProgram, recipe, folder, stop)) {
        throw Problem{Problem::Kind::BrokenTool, tool,
                      trial->startError ? trial->startError.message()
                                        : firstError(trial->errors, recipe.source, "").text};
    }
    if (failure->passed) return Cause{Cause::Kind::CompilerStopped};
    return firstError(failure->errors, recipe.source, source);
}

}  // namespace bitqueens::check
