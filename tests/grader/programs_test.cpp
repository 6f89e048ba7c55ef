// Model-written programs in the styles that students use, built and run for real.
#include <cstdlib>

#include "grader/check_fixture.h"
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
    EXPECT_EQ(cause.number, 3);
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

INSTANTIATE_TEST_SUITE_P(, StudentProgram, testing::ValuesIn(samplesForThisBuild()));

}  // namespace
}  // namespace bitqueens::check
