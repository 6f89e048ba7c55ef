// Model-written programs in the styles that students use, built and run for real.
#include <cstdlib>
#include <fstream>

#include "course/lesson_file.h"
#include "grader/check_fixture.h"
#include "grader/check_sentences.h"
#include "grader/tools.h"
#include "program/whole_program.h"

namespace bitqueens::check {
namespace {

struct Sample {
    const char* file;
    Cause::Kind cause = Cause::Kind::None;
    /// Of the failing board.
    int size = 0;
    Mistake mistake{};
};

void PrintTo(const Sample& sample, std::ostream* out) {
    *out << sample.file;
}

std::vector<Sample> samples() {
    using enum Cause::Kind;
    using enum Mistake;
    return {
        {"blocked/arrays-from-one.cpp"},
        {"blocked/by-columns.cpp"},
        {"blocked/global-named-size.cpp"},
        {"blocked/iterative.c"},
        {"blocked/lists-solutions.c"},
        {"blocked/prompts-and-waits.py"},
        {"blocked/absolute-difference.c", KnownMistake, 4, AbsoluteDifference},
        {"blocked/first-dot-only.py", KnownMistake, 4, OneBlockPerRow},
        {"blocked/mask-never-reset.c", KnownMistake, 4, BlocksCarriedDown},
        {"blocked/reads-from-zero.cpp", KnownMistake, 1, ColumnOffByOne},
        {"blocked/returns-early.cpp", KnownMistake, 4, StopsAtFirst},
        {"blocked/stops-at-row-n.cpp", KnownMistake, 1, StopsOneRowEarly},
        {"blocked/forgets-to-undo.c", Unexplained, 4},
        {"blocked/negative-index.py", Unexplained, 4},
        {"blocked/two-slips.c", Unexplained, 1},
        {"blocked/short-list.py", Failed, 2},
        {"blocked/misspelt-file.cpp", WrongFile, 1},
        {"blocked/chinese-bracket.py", LookalikeSign},
        {"open/mirror.cpp"},
        {"open/diagonals-only.c", KnownMistake, 2, NoColumns},
        {"open/inclusive-loops.cpp", KnownMistake, 1, SizeOffByOne},
        {"open/rounds-half-up.py", KnownMistake, 1, MiddleDoubled},
        {"open/shift-precedence.c", AlwaysTheSame, 2},
        {"open/size-comes-last.c", CountNotLast, 2},
        {"open/table-with-typo.c", Unexplained, 11},
    };
}

/// Starting a process is ten times as dear under the address sanitizer, and a second sample of one
/// kind takes the checker down no new path.
std::vector<Sample> samplesForThisBuild() {
    std::vector<Sample> chosen = samples();
#ifndef NDEBUG
    std::ranges::stable_sort(chosen, {}, &Sample::cause);
    chosen.erase(std::ranges::unique(chosen, {}, &Sample::cause).begin(), chosen.end());
#endif
    return chosen;
}

class StudentProgram : public testing::TestWithParam<Sample> {
protected:
    /// Prefers the system's Python: one with many packages takes five times as long to start.
    static void SetUpTestSuite() {
#ifndef _WIN32
        setenv("PATH", (std::string("/usr/bin:") + std::getenv("PATH")).c_str(), 1);
#endif
    }
};

TEST_P(StudentProgram, GetsItsVerdictAndCause) {
    const std::string file = GetParam().file;
    // Larger blocked boards would show nothing more here, and Python is slow on them.
    const Settings settings =
        file.starts_with("open") ? Settings{.task = Task::Open} : Settings{.maxSize = 7};
    const Report report = checkFile(test::dataFile("programs/" + file), settings);
    EXPECT_EQ(report.cause.kind, GetParam().cause) << report.cause.text;
    EXPECT_EQ(report.cause.mistake, GetParam().mistake);
    EXPECT_EQ(report.failure ? report.failure->board.size() : 0, GetParam().size);
}

using BrokenSource = test::InScratchFolder;

TEST_F(BrokenSource, IsNotBlamedForWhatAnotherStandardAllows) {
    test::putFile("a.cpp", "int a;\nconstinit int b = 1;\nint main() { return c; }\n");
    const Cause cause = checkFile("a.cpp").cause;
    EXPECT_EQ(cause.kind, Cause::Kind::CompilerError);
    EXPECT_EQ(cause.place.line, 3);
}

using Classroom = test::InScratchFolder;

/// On line 1, a search in C or C++ that reads `rows`, in which * is blocked.
constexpr const char* kSearch =
    "int n; char rows[16][20]; int go(int y, int c, int l, int r) { int x, w = y == n;"
    " for (x = 0; y < n && x < n; x++) if (!((c | l | r) >> x & 1) && rows[y][x] != '*')"
    " w += go(y + 1, c | 1 << x, (l | 1 << x) << 1, (r | 1 << x) >> 1); return w; }\n";

Report checkSource(const std::string& file, const std::string& text, Settings settings) {
    test::putFile(file, text);
    settings.maxSize = settings.maxSize.value_or(5);
    return checkFile(file, settings);
}

TEST_F(Classroom, AProgramForAnotherJudgeIsToldWhichAndIsRightThere) {
    const std::vector<std::pair<Task, std::string>> programs{
        {Task::Open, R"(int main() { scanf("%d", &n); printf("%d", go(0, 0, 0, 0)); })"},
        {Task::Hdu,
         R"(int main() { while (scanf("%d", &n) == 1 ? n : (n = 1)) printf("%999d\n", go(0, 0, 0, 0)); })"},
        {Task::Uva, R"(int main() { for (int t = 1; scanf("%d", &n) == 1 && n; t++) {
            for (int y = 0; y < n; y++) scanf("%s", rows[y]);
            printf("Case %d: %d\n", t, go(0, 0, 0, 0)); } })"},
        {Task::Cses, R"(int main() { for (n = 0; n < 8; n++) scanf("%s", rows[n]);
            printf("%d", go(0, 0, 0, 0)); })"},
        {Task::Leetcode, "int totalNQueens(int size) { n = size; return go(0, 0, 0, 0); }"}};
    for (const auto& [task, code] : programs) {
        const Report report =
            checkSource("a.c", "#include <stdio.h>\n" + (kSearch + code), {.maxSize = 1});
        EXPECT_EQ(report.rightFor, task) << code;
    }
}

TEST_F(Classroom, PythonsSolutionClassIsCalled) {
    const std::string source =
        "class Solution:\n def totalNQueens(self, n) -> Optional[int]:\n  return [1, 0, 0, 2, "
        "10][n - 1]\n";
    EXPECT_EQ(checkSource("a.py", source, {.task = Task::Leetcode}).verdict(), Verdict::Right);
}

TEST_F(Classroom, TheHabitsOfJudgesAndOfDevCppAreAccepted) {
    const Report report = checkSource("a.cpp", kSearch + std::string(R"(#include <conio.h>
        #ifdef ONLINE_JUDGE
        main() {
            volatile char spare[12 << 20];
            spare[0] = 0;
            freopen("own.in", "r", stdin);
            freopen("own.out", "w", stdout);
            char line[20];
            n = atoi(gets(line));
            printf("%d\n7 ms", go(0, 0, 0, 0));
            getch();
            system("pause");
        }
        #else
        no judge;
        #endif)"),
                                      {.task = Task::Open, .fileStem = "own"});
    EXPECT_EQ(describeCause(report, {}), "");
}

TEST_F(Classroom, PascalIsCheckedWhereItsCompilerIs) {
    const Report report = checkSource("a.pas",
                                      "const w: array[1..5] of longint = (1, 0, 0, 2, 10);\nvar n: "
                                      "longint;\nbegin readln(n); writeln(w[n]) end.",
                                      {.task = Task::Open});
    if (report.cause.kind == Cause::Kind::NoTool) GTEST_SKIP() << "fpc is not installed";
    EXPECT_EQ(describeCause(report, {}), "");
    EXPECT_EQ(checkSource("b.pas", "begin\nx := 1\nend.", {}).line(), 2);
}

TEST_F(Classroom, AProjectIsOneProgram) {
    test::putFile("class/li/work/include/go.h", "extern int n; int go(int, int, int, int);");
    test::putFile("class/li/work/src/go.c", kSearch);
    test::putFile("class/li/work/src/main.c",
                  "#include <stdio.h>\n#include \"go.h\"\nint main() { scanf(\"%d\", &n); "
                  "printf(\"%d\", go(0, 0, 0, 0)); }");
    test::putFile("class/wu/table.py", "WAYS = [1, 0, 0, 2]");
    test::putFile("class/wu/run.py", "import table\nprint(table.WAYS[int(input()) - 1])");
    const test::Outcome outcome = runCheckCommand({"class", "--task", "open", "--max-size", "4"});
    EXPECT_EQ(outcome.out, "class/li/work/src/main.c: right\nclass/wu/run.py: right\n");
}

TEST_F(Classroom, ASlipHasItsLine) {
    using enum Slip::Kind;
    const std::vector<std::pair<Slip::Kind, std::string>> slips{
        {BadIndex, "n = size; rows[0][size - 9] = 0;"},
        {Shadows, "int n = size; size = n;"},
        {AssignsInCondition, "n = size; if (n = 4) size = 0;"},
        {AddsBeforeShift, "n = size >> 2 - 1;"}};
    for (const auto& [kind, code] : slips) {
        const std::string source =
            kSearch +
            ("#include <stdio.h>\nint main() { int size; scanf(\"%d\", &size);\n" + code) +
            "\nprintf(\"%d\", go(0, 0, 0, 0)); }";
        const Report report = checkSource("a.c", source, {.task = Task::Open});
        EXPECT_EQ(report.slip.value_or(Slip()).kind, kind) << code;
        EXPECT_THAT(describeCause(report, {}),
                    testing::AllOf(testing::StartsWith("line 4: "), testing::HasSubstr(code)));
    }
}

TEST_F(Classroom, AMissingReturnAndAnExceptionHaveTheirLines) {
    const Report cpp = checkSource(
        "a.cpp", "int f(int n) { if (n) return 0;\n}\nint main() { volatile int n = 0; f(n); }",
        {.task = Task::Open});
    EXPECT_THAT(describeCause(cpp, {}),
                testing::StartsWith("line 2: the function can end without"));
    const Report python =
        checkSource("a.py", "def f():\n    return 1 // 0\nf()", {.task = Task::Open});
    EXPECT_THAT(describeCause(python, {}), testing::StartsWith("line 2: ZeroDivisionError"));
}

TEST_F(Classroom, OnlyAProgramCheckedAloneMayIncludeASourceBesideIt) {
    test::putFile("a.c", "#include <stdio.h>\nint main() { puts(\"1\"); }\n");
    test::putFile("b.c", "#include \"a.c\"\n");
    EXPECT_EQ(runCheckCommand({"b.c", "--task", "open", "--max-size", "1"}).out, "b.c: right\n");
    EXPECT_THAT(runCheckCommand({".", "--task", "open", "--max-size", "1"}).out,
                testing::HasSubstr("b.c: does-not-compile"));
}

TEST_F(Classroom, Utf16IsNamed) {
    EXPECT_EQ(checkSource("a.cpp", std::string("\xFF\xFEi\0", 4), {}).cause.kind,
              Cause::Kind::Utf16);
}

TEST_F(Classroom, ACompilerInTheHomeFolderWorksAndOpensNoDocument) {
    if (kOnWindows || !canConfine()) GTEST_SKIP() << "reading cannot be confined on this system";
    const std::string home = std::filesystem::absolute("home").string();
    test::putFile("home/bin/cc", "#!/bin/sh\nexec gcc -I" + home + "/include \"$@\"\n");
    std::filesystem::permissions("home/bin/cc", std::filesystem::perms::owner_all);
    for (const char* name : {"home/include/one.h", "home/Documents/one.h"}) {
        test::putFile(name, "#include <stdio.h>\nint main() { puts(\"1\"); }\n");
    }
    const Settings settings{.task = Task::Open, .maxSize = 1, .compiler = "home/bin/cc"};
    EXPECT_EQ(checkSource("a.c", "#include <one.h>", settings).verdict(), Verdict::Right);
    EXPECT_THAT(
        checkSource("a.c", "#include \"" + home + "/Documents/one.h\"", settings).cause.text,
        testing::HasSubstr("Permission denied"));
}

using CopiedProgram = test::InScratchFolder;

TEST_F(CopiedProgram, IsCalledRightInEveryStyleAndForBothTasks) {
    for (const ListingStyle style : kListingStyles) {
        const std::string file = style == ListingStyle::Python ? "copy.py" : "copy.cpp";
        for (const bool blocked : {false, true}) {
            const auto task = blocked ? bitqueens::Task::BlockedBoard : bitqueens::Task::OpenBoard;
            test::putFile(file, wholeProgram(Notation(style), {task}));
            const Report report =
                checkFile(file, {.task = blocked ? Task::Blocked : Task::Open, .maxSize = 5});
            EXPECT_EQ(report.cause.kind, Cause::Kind::None) << file << report.cause.text;
        }
    }
}

/// What the code panel shows in the course's last lesson, each part below the one before.
std::string linesOfTheLastLesson(ListingStyle style) {
    std::ifstream file(BITQUEENS_LAST_LESSON, std::ios::binary);
    const auto lesson =
        std::get<Lesson>(readLesson(std::string(std::istreambuf_iterator<char>(file), {})));
    std::string text;
    for (const LessonScene& scene : lesson.scenes) {
        if (!scene.part || !scene.panels.contains(Panel::Code)) continue;
        const SourceView shown = sourceOf(*scene.part, Notation(style), scene.rules.bit0);
        for (const std::string& line : shown.lines) text += line + '\n';
    }
    return text;
}

class CourseProgram : public test::InScratchFolder,
                      public testing::WithParamInterface<ListingStyle> {};

TEST_P(CourseProgram, IsRightAsItStandsOnTheScreenEvenBesideAllOfStd) {
    const bool python = GetParam() == ListingStyle::Python;
    const std::string file = python ? "mine.py" : "mine.cpp";
    const std::string habit = python ? "" : "#include <bits/stdc++.h>\nusing namespace std;\n";
    test::putFile(file, habit + linesOfTheLastLesson(GetParam()));
    const Report report = checkFile(file, {.task = Task::Blocked, .maxSize = 5});
    EXPECT_EQ(report.cause.kind, Cause::Kind::None) << report.cause.text;
    EXPECT_EQ(report.verdict(), Verdict::Right);
}

INSTANTIATE_TEST_SUITE_P(, CourseProgram, testing::ValuesIn(kListingStyles));
INSTANTIATE_TEST_SUITE_P(, StudentProgram, testing::ValuesIn(samplesForThisBuild()));

}  // namespace
}  // namespace bitqueens::check
