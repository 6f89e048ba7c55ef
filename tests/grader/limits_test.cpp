// Real processes that misbehave.
#ifdef _WIN32
#include <windows.h>
#else
#include <csignal>
#endif

#include <future>

#include "cli/eventually.h"
#include "grader/check_fixture.h"
#include "grader/tools.h"
#include "support/child_note.h"

namespace bitqueens::check {
namespace {

using Unruly = test::InScratchFolder;

constexpr Seconds kBrief(0.2);

bool childIsAlive(int id) {
#ifdef _WIN32
    const HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, id);
    const bool alive = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return alive;
#else
    return kill(id, 0) == 0;
#endif
}

TEST_F(Unruly, ALoopIsTooSlowAndTellsHowFarItWasRight) {
    const Report report =
        checkFile(programThat("slow-from-5"), {.task = Task::Open, .timeLimit = kBrief});
    EXPECT_EQ(report.cause.kind, Cause::Kind::OutOfTime);
    EXPECT_EQ(report.cause.number, 4);
    EXPECT_EQ(report.failure->board, Board(5));
}

TEST_F(Unruly, ASleeperIsStoppedThoughItUsesNoTime) {
    EXPECT_EQ(checkFile(programThat("sleeps"), {.timeLimit = kBrief}).cause.kind,
              Cause::Kind::Waits);
}

TEST_F(Unruly, EndlessOutputIsNoAnswer) {
    EXPECT_EQ(checkFile(programThat("floods")).cause.kind, Cause::Kind::EndlessOutput);
}

TEST_F(Unruly, MemoryIsLimited) {
    EXPECT_EQ(checkFile(programThat("eats-memory"), {.timeLimit = Seconds(60)}).cause.kind,
              Cause::Kind::OutOfMemory);
}

TEST_F(Unruly, ACrashIsNamed) {
    const Report report = checkFile(programThat("crashes"));
    EXPECT_EQ(report.cause.kind, Cause::Kind::BadMemoryAccess);
    EXPECT_EQ(report.failure->board.size(), 1);
}

TEST_F(Unruly, SilenceIsNoAnswer) {
    EXPECT_EQ(checkFile(programThat("silent")).cause.kind, Cause::Kind::NoNumber);
}

TEST_F(Unruly, APauseDoesNoHarm) {
    EXPECT_EQ(checkFile(programThat("pauses"), {.maxSize = 1}).verdict(), Verdict::Right);
}

TEST_F(Unruly, AnAnswerCountsThoughTheProgramThenWaits) {
    EXPECT_EQ(checkFile(programThat("waits"), {.task = Task::Open, .maxSize = 2}).verdict(),
              Verdict::Right);
}

TEST_F(Unruly, AChildDoesNotOutliveItsParent) {
    const std::string program = programThat("leaves-child");
    const Command command{{fullPath(program)}};
    EXPECT_TRUE(runWithin({Seconds(2)}, command, fullPath("."), "1", nullptr).succeeded());
    EXPECT_FALSE(childIsAlive(std::stoi(test::contentOf(program + ".child"))));
}

TEST_F(Unruly, StoppingEndsAllThatWasStarted) {
    const std::string program = programThat(test::uniqueName("leaves-child-and-loops"));
    std::atomic<bool> stop = false;
    int reports = 0;
    auto problem = std::async(std::launch::async, [&] {
        return checkPrograms(
            std::vector{Program{program}}, {.timeLimit = Seconds(600), .mayRunUnconfined = true},
            [&](const Report&) { ++reports; }, &stop);
    });
    int child = 0;
    EXPECT_TRUE(test::eventually([&] { return (child = test::childNotedBy(program)) != 0; }) &&
                childIsAlive(child));
    stop = true;
    EXPECT_FALSE(problem.get());
    EXPECT_EQ(reports, 0);
    EXPECT_FALSE(childIsAlive(child));
}

using Confinement = test::InScratchFolder;

TEST_F(Confinement, AProgramCannotChangeAFileOrReadTheAnswer) {
    if (!canConfine()) GTEST_SKIP() << "this system cannot confine a program";
    const std::string program = programThat("meddles");
    // The right answer to the only board.
    test::putFile(program + ".kept", "1");
    EXPECT_EQ(checkFile(program, {.task = Task::Open, .maxSize = 1}).cause.kind,
              Cause::Kind::NoNumber);
    EXPECT_EQ(test::contentOf(program + ".kept"), "1");
    EXPECT_EQ(test::filesIn("."), (test::Names{program, program + ".kept"}));
}

// Even in its own folder, which shows that it does not rest on the kernel's version.
TEST_F(Confinement, AProgramCannotTruncateAFileByName) {
    if (kOnWindows || !canConfine()) GTEST_SKIP() << "only Landlock needs this";
    test::putFile("a.py", R"(import os
open("own", "w").close()
try: os.truncate("own", 0)
except PermissionError: print(1))");
    EXPECT_EQ(checkFile("a.py", {.task = Task::Open, .maxSize = 1}).verdict(), Verdict::Right);
}

TEST_F(Confinement, IsAllThatKeepsThatProgramFromTheFile) {
    const std::string program = programThat("meddles");
    test::putFile(program + ".kept", "1");
    const ScratchFolder folder;
    EXPECT_TRUE(
        runWithin({Seconds(2)}, {{fullPath(program)}}, folder.path(), "", nullptr).succeeded());
    EXPECT_EQ(test::filesIn("."), (test::Names{program, program + ".kept.new"}));
}

TEST_F(Confinement, WhereItDoesNotHoldTheCommandNeedsAnOption) {
    const test::Outcome outcome = test::runCli({"check", programThat("right"), "--max-size", "1"});
    EXPECT_EQ(outcome.status, canConfine() ? 0 : 2);
    EXPECT_EQ(outcome.err.find("add --unconfined") == std::string::npos, canConfine());
}

}  // namespace
}  // namespace bitqueens::check
