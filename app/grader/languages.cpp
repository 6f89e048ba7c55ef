#include "grader/languages.h"

#include <algorithm>

#include "grader/system.h"
#include "io/files.h"

namespace bitqueens::check {
namespace {

Words joined(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

LanguageRules gccRules(Language language) {
    const Words options{"-O2", "-pipe", "-DONLINE_JUDGE", "-I.", "-o", "program.exe"};
    // Windows fixes the stack's size in the executable.
    const Words windows{"-static", "-Wl,--stack," + std::to_string(kMostMemory)};
    const Words warnings{"-O0", "-g1", "-Wall", "-Wshadow"};
    // Shifting a 1 into the sign bit, or out, is what the masks are meant to do.
    const Words sanitizers{"-fsanitize=address,undefined", "-fno-sanitize=shift-base",
                           "-fno-sanitize-recover=all"};
    return {.language = language,
            .headers = {".h", ".hpp", ".hh"},
            .probe = {"-print-libgcc-file-name"},
            .options = joined(options, kOnWindows ? windows : Words()),
            .inspections = {joined(warnings, sanitizers), warnings}};
}

LanguageRules cppRules() {
    LanguageRules rules = gccRules(Language::Cpp);
    rules.extensions = {".cpp", ".cc", ".cxx"};
    rules.tools = {"g++", "clang++", "c++"};
    // Dev-C++'s <iostream> brings these headers with it.
    const Words old{"-fpermissive", "-include", "stdio.h", "-include",
                    "stdlib.h",     "-include", "string.h"};
    // `gets` goes in C++14, a global `size` breaks in C++17 and a global `next` in C++11, and <bit>
    // needs C++20. The compiler's own choice comes first.
    rules.dialects = {{},
                      joined({"-std=gnu++11"}, old),
                      joined({"-std=gnu++14"}, old),
                      {"-std=gnu++2a"},
                      joined({"-std=gnu++98"}, old)};
    rules.goodProgram = "#include <cstdio>\nint main() { return std::puts(\"\"); }\n";
    rules.beforeFunction =
        "#include <bits/stdc++.h>\nusing namespace std;\n#define main unused_main\n#line 1\n";
    rules.afterFunction =
        "\n#undef main\n#line 1 \"judge\"\n"
        "int main() { int n; std::cin >> n; n = Solution().totalNQueens(n);"
        " std::cout << '\\n' << n; }\n";
    return rules;
}

LanguageRules cRules() {
    LanguageRules rules = gccRules(Language::C);
    rules.extensions = {".c"};
    rules.tools = {"gcc", "clang", "cc"};
    // From GCC 14, a bare `main()` and a call with no header are errors.
    rules.dialects = {{}, {"-std=gnu99", "-fpermissive"}};
    rules.goodProgram = "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n";
    rules.beforeFunction =
        "#include <math.h>\n#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
        "#include <string.h>\n#define main unused_main\n#line 1\n";
    rules.afterFunction =
        "\n#undef main\n#line 1 \"judge\"\n"
        "int main(void) { int n; scanf(\"%d\", &n); printf(\"\\n%d\", totalNQueens(n)); }\n";
    return rules;
}

LanguageRules pythonRules() {
    // It reports a syntax error as a C compiler would, and runs nothing of the program.
    constexpr const char* kSyntaxCheck = R"(import sys
for name in sys.argv[1:]:
    try: compile(open(name, 'rb').read(), name, 'exec')
    except (SyntaxError, ValueError) as e:
        sys.exit('%s:%d: error: %s' % (name, getattr(e, 'lineno', 0) or 0, getattr(e, 'msg', e))))";
    return {
        .language = Language::Python,
        .extensions = {".py"},
        .tools = kOnWindows ? Words{"py", "python", "python3"} : Words{"python3", "python"},
        .probe = {"-X", "utf8", "-c", "import os, sys; print(sys.executable); print(os.__file__)"},
        .options = {"-X", "utf8", "-c", kSyntaxCheck},
        .dialects = {{}},
        .inspections = {{}},
        .goodProgram = "print(0)\n"};
}

LanguageRules pascalRules() {
    return {.language = Language::Pascal,
            .extensions = {".pas", ".pp", ".dpr", ".lpr"},
            .headers = {".inc"},
            .tools = {"fpc"},
            .probe = {"-PB"},
            .options = {"-O2", "-dONLINE_JUDGE", "-Cs67107839", "-oprogram.exe"},
            .dialects = {{}, {"-Mdelphi"}},
            .inspections = {{"-O-", "-gl", "-Cr"}},
            .goodProgram = "begin writeln(0) end.\n"};
}

}  // namespace

const std::vector<LanguageRules>& languageTable() {
    static const std::vector kTable{cppRules(), cRules(), pythonRules(), pascalRules()};
    return kTable;
}

const LanguageRules& rulesOf(Language language) {
    return languageTable().at(static_cast<std::size_t>(language));
}

std::optional<Language> languageByName(const std::filesystem::path& file) {
    const std::string extension = lowerCaseOf(file.extension());
    for (const LanguageRules& rules : languageTable()) {
        if (std::ranges::count(rules.extensions, extension) > 0) return rules.language;
    }
    return std::nullopt;
}

}  // namespace bitqueens::check
